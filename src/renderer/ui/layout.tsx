import type { ComponentProps, ReactElement, ReactNode } from 'react';
import styles from './layout.module.css';

interface ScreenProps {
  title: string;
  summary?: ReactNode;
  actions?: ReactNode;
  /** The content gets exactly the window's height, as a column, and does its own scrolling. */
  fill?: boolean;
  children: ReactNode;
}

export function Screen({ title, summary, actions, fill, children }: ScreenProps): ReactElement {
  return (
    <div className={styles.screen}>
      <header>
        <h1>{title}</h1>
        <p className="muted truncated">{summary}</p>
        <Row>{actions}</Row>
      </header>
      <div className={styles.content} data-fill={fill} tabIndex={fill ? undefined : 0}>
        {children}
      </div>
    </div>
  );
}

interface CardProps {
  title?: ReactNode;
  summary?: ReactNode;
  actions?: ReactNode;
  /** No padding, for a table or plot that runs to the edges. */
  flush?: boolean;
  /** Take the height that is left in a column. */
  grow?: boolean;
  className?: string | undefined;
  children: ReactNode;
}

export function Card({
  title,
  summary,
  actions,
  flush,
  grow,
  className = '',
  children,
}: CardProps): ReactElement {
  return (
    <section className={`${styles.card} ${className}`} style={grow ? { flex: 1 } : undefined}>
      {title && (
        <header>
          <div>
            <h2>{title}</h2>
            {summary && <p className="muted small">{summary}</p>}
          </div>
          {actions && <Row>{actions}</Row>}
        </header>
      )}
      <div className={styles.cardBody} data-flush={flush}>
        {children}
      </div>
    </section>
  );
}

type BoxProps = ComponentProps<'div'> & { gap?: number };

export function Stack({ gap = 12, className = '', ...rest }: BoxProps): ReactElement {
  return <div className={`${styles.stack} ${className}`} style={{ gap }} {...rest} />;
}

interface RowProps extends BoxProps {
  justify?: 'start' | 'end' | 'space-between';
  align?: 'start' | 'center' | 'end' | 'baseline';
}

export function Row({ gap = 8, justify, align = 'center', className = '', ...rest }: RowProps): ReactElement {
  return (
    <div
      className={`${styles.row} ${className}`}
      style={{ gap, justifyContent: justify, alignItems: align }}
      {...rest}
    />
  );
}

/** As many equal columns as fit at `minWidth`, or those of a grid `template`. */
export function Columns({
  gap = 16,
  minWidth = 320,
  template = `repeat(auto-fit, minmax(min(${minWidth}px, 100%), 1fr))`,
  className = '',
  ...rest
}: BoxProps & { minWidth?: number; template?: string }): ReactElement {
  return (
    <div
      className={`${styles.columns} ${className}`}
      style={{ gap, gridTemplateColumns: template }}
      {...rest}
    />
  );
}

export function Stat({
  label,
  value,
  detail,
}: {
  label: string;
  value: ReactNode;
  detail?: ReactNode;
}): ReactElement {
  return (
    <dl className={styles.stat}>
      <dt>{label}</dt>
      <dd>{value}</dd>
      {detail && <dd className="muted small">{detail}</dd>}
    </dl>
  );
}
