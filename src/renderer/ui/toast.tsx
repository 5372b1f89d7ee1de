import { X } from 'lucide-react';
import type { ReactElement } from 'react';
import { problemOf } from '../../contract/errors.ts';
import { Observable, useObservable } from '../observable.ts';
import { IconButton } from './button.tsx';
import { Notice, type Tone } from './feedback.tsx';
import styles from './overlays.module.css';

interface Toast {
  tone: Tone;
  title: string;
  detail?: string | undefined;
}

const current = new Observable<Toast | null>(null);

function show(shown: Toast, durationMs: number): void {
  current.set(shown);
  setTimeout(() => current.get() === shown && current.set(null), durationMs);
}

export function toast(title: string, detail?: string): void {
  show({ tone: 'good', title, detail }, 4000);
}

export function toastError(error: unknown): void {
  const { message, hint } = problemOf(error);
  show({ tone: 'danger', title: message, detail: hint }, 15_000);
}

export function Toaster(): ReactElement {
  const shown = useObservable(current);
  const dismiss = <IconButton icon={X} size="small" label="Dismiss" onClick={() => current.set(null)} />;
  return (
    <div className={styles.toaster} aria-live="polite">
      {shown && (
        <Notice tone={shown.tone} title={shown.title} actions={dismiss}>
          {shown.detail}
        </Notice>
      )}
    </div>
  );
}
