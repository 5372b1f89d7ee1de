import { Dialog as Radix } from 'radix-ui';
import { type ReactElement, type ReactNode, useState } from 'react';
import { Button } from './button.tsx';
import { ErrorNotice } from './feedback.tsx';
import { Row } from './layout.tsx';
import styles from './overlays.module.css';

interface DialogProps {
  title: string;
  summary?: ReactNode;
  width?: number;
  /** The main button, which Enter presses too. Without one the dialog only has "Close". */
  action?: { label: string; danger?: boolean; disabled?: boolean; run(): void };
  error?: unknown;
  onClose(): void;
  children?: ReactNode;
}

/** Open for as long as it is rendered. Focus goes back to where it was. */
export function Dialog({
  title,
  summary,
  width = 460,
  action,
  error,
  onClose,
  children,
}: DialogProps): ReactElement {
  const [opener] = useState(document.activeElement);
  return (
    <Radix.Root open onOpenChange={onClose}>
      <Radix.Portal>
        <Radix.Overlay className={styles.backdrop} />
        <Radix.Content
          className={styles.dialog}
          style={{ width }}
          onCloseAutoFocus={() => opener instanceof HTMLElement && opener.focus()}
          // A stray click must not throw away what has been typed.
          onPointerDownOutside={(event) => action && event.preventDefault()}
        >
          <form
            onSubmit={(event) => {
              event.preventDefault();
              event.stopPropagation();
              action?.run();
            }}
          >
            <div>
              <Radix.Title>{title}</Radix.Title>
              <Radix.Description className="muted">{summary}</Radix.Description>
            </div>
            {children}
            <ErrorNotice error={error} />
            <Row justify="end">
              <Button onClick={onClose}>{action ? 'Cancel' : 'Close'}</Button>
              {action && (
                <Button
                  type="submit"
                  variant={action.danger ? 'danger' : 'primary'}
                  disabled={action.disabled}
                >
                  {action.label}
                </Button>
              )}
            </Row>
          </form>
        </Radix.Content>
      </Radix.Portal>
    </Radix.Root>
  );
}
