import type { UseQueryResult } from '@tanstack/react-query';
import { CircleAlert, CircleCheck, Info, LoaderCircle, type LucideIcon, TriangleAlert } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { problemOf } from '../../contract/errors.ts';
import type { Progress } from '../../core/progress.ts';
import { Button } from './button.tsx';
import styles from './feedback.module.css';
import { Row } from './layout.tsx';

export type Tone = 'neutral' | 'accent' | 'good' | 'warning' | 'danger';

const ICONS: Record<Tone, LucideIcon> = {
  neutral: Info,
  accent: Info,
  good: CircleCheck,
  warning: TriangleAlert,
  danger: CircleAlert,
};

export function Badge({
  tone,
  title,
  children,
}: {
  tone?: Tone;
  title?: string;
  children: ReactNode;
}): ReactElement {
  return (
    <span className={styles.badge} data-tone={tone} title={title}>
      {children}
    </span>
  );
}

interface NoticeProps {
  tone?: Tone;
  title?: ReactNode;
  actions?: ReactNode;
  children?: ReactNode;
}

export function Notice({ tone = 'neutral', title, actions, children }: NoticeProps): ReactElement {
  const Icon = ICONS[tone];
  return (
    <div className={styles.notice} data-tone={tone} role={tone === 'danger' ? 'alert' : undefined}>
      <Icon aria-hidden />
      <div>
        {title && <strong>{title}</strong>}
        {children && <div>{children}</div>}
      </div>
      {actions && <Row>{actions}</Row>}
    </div>
  );
}

/** An error's cause and remedy; nothing while there is none. */
export function ErrorNotice({ error, actions }: { error: unknown; actions?: ReactNode }): ReactNode {
  if (!error) return null;
  const { message, hint } = problemOf(error);
  return (
    <Notice tone="danger" title={message} actions={actions}>
      {hint}
    </Notice>
  );
}

interface EmptyStateProps {
  icon: LucideIcon;
  title: string;
  actions?: ReactNode;
  children?: ReactNode;
}

export function EmptyState({ icon: Icon, title, actions, children }: EmptyStateProps): ReactElement {
  return (
    <div className={styles.empty}>
      <Icon aria-hidden />
      <h2>{title}</h2>
      {children && <p className="muted">{children}</p>}
      {actions && <Row>{actions}</Row>}
    </div>
  );
}

export function Loading({ children = 'Loading' }: { children?: ReactNode }): ReactElement {
  return (
    <div className={styles.loading} role="status">
      <LoaderCircle aria-hidden />
      {children}
    </div>
  );
}

/** Shows a query's loading and error states, and hands its answer to `children`. */
export function Loaded<Value>({
  query,
  children,
}: {
  query: UseQueryResult<Value>;
  children(value: Value): ReactNode;
}): ReactNode {
  if (query.isError) {
    return (
      <ErrorNotice error={query.error} actions={<Button onClick={() => query.refetch()}>Try again</Button>} />
    );
  }
  return query.isPending ? <Loading /> : children(query.data);
}

export function ProgressBar({
  progress,
  onCancel,
}: {
  progress: Progress;
  onCancel?: () => void;
}): ReactElement {
  return (
    <div className={styles.progress}>
      <span className="truncated">{progress.stage}</span>
      <span className="muted number">{Math.floor(progress.fraction * 100)}%</span>
      <progress value={progress.fraction} aria-label={progress.stage} />
      {onCancel && <Button onClick={onCancel}>Cancel</Button>}
    </div>
  );
}
