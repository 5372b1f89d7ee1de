import type { ReactElement } from 'react';
import { capitalised } from '../../core/words.ts';
import { useObservable } from '../observable.ts';
import { Dialog } from '../ui/dialog.tsx';
import { keyGroups } from '../ui/keys.tsx';
import { Row } from '../ui/layout.tsx';
import styles from './frame.module.css';

const KEY_NAMES: Record<string, string> = {
  mod: navigator.userAgent.includes('Mac') ? '⌘' : 'Ctrl',
  left: '←',
  right: '→',
  up: '↑',
  down: '↓',
  escape: 'Esc',
  pageup: 'Page Up',
  pagedown: 'Page Down',
  slash: '/',
  minus: '−',
  equal: '+',
  period: '.',
  comma: ',',
  bracketleft: '[',
  bracketright: ']',
};

const MOST_KEYS_LISTED = 4;

function keyName(key: string): string {
  return key
    .split('+')
    .map((part) => KEY_NAMES[part] ?? capitalised(part))
    .join(' ');
}

export function KeyHelp({ onClose }: { onClose(): void }): ReactElement {
  const groups = [...useObservable(keyGroups)];
  return (
    <Dialog
      title="Keys"
      summary="For this screen. They rest while you type in a field."
      width={800}
      onClose={onClose}
    >
      <div className={styles.keys}>
        {groups.map(([id, { title, bindings }]) => (
          <section key={id}>
            <h3>{title}</h3>
            {bindings.map(({ keys, description }) => (
              <div key={description}>
                <span>{description}</span>
                <Row gap={4} justify="end">
                  {keys.length > MOST_KEYS_LISTED ? (
                    <>
                      <kbd>{keyName(keys[0]!)}</kbd>…<kbd>{keyName(keys.at(-1)!)}</kbd>
                    </>
                  ) : (
                    keys.map((key) => <kbd key={key}>{keyName(key)}</kbd>)
                  )}
                </Row>
              </div>
            ))}
          </section>
        ))}
      </div>
    </Dialog>
  );
}
