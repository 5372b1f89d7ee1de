import type { ReactNode } from 'react';
import { isReal } from '../../core/walks/walk.ts';
import { usePushedAnswer } from '../queries.ts';
import { linkTo } from '../route.ts';
import styles from './frame.module.css';

/** Keeps a running capture, and above all its alarm, in sight on every screen. */
export function CaptureStatus(): ReactNode {
  const capture = usePushedAnswer('capture.state').data;
  if (!capture || (capture.status !== 'running' && !capture.alarm)) return null;
  const { alarm, origin, room } = capture;
  return (
    <a
      className={styles.capture}
      href={linkTo('capture')}
      data-alarm={alarm !== null}
      title={alarm ?? undefined}
      aria-live="polite"
    >
      <strong>{alarm ? 'Not saving' : 'Saving packets'}</strong>
      <span className="small truncated">
        {alarm ?? (origin && !isReal(origin) ? `${room}, ${origin}` : room)}
      </span>
    </a>
  );
}
