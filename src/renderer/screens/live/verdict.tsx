import { CircleHelp, Radar } from 'lucide-react';
import type { ReactElement } from 'react';
import { type Detection, settledLabel } from '../../../contract/features/live.ts';
import { capitalised, percent } from '../../../core/words.ts';
import { labelColour, labelIcon } from '../../ui/label-tag.tsx';
import styles from './live.module.css';

interface Props {
  event: Detection | undefined;
  /** When the event was, or what to say while there is none. */
  caption: string;
  /** A newer walk is under way. */
  stale: boolean;
}

/** Large enough to read from across the room. */
export function Verdict({ event, caption, stale }: Props): ReactElement {
  return (
    <div className={styles.verdict} role="status" aria-label="Direction" data-stale={stale}>
      {event ? (
        <Arrow key={event.id} event={event} caption={caption} />
      ) : (
        <div className={styles.waiting}>
          <Radar aria-hidden />
          <p>{caption}</p>
        </div>
      )}
    </div>
  );
}

function Arrow({ event, caption }: { event: Detection; caption: string }): ReactElement {
  const label = settledLabel(event);
  const Icon = label === null ? CircleHelp : labelIcon(label);
  return (
    <div className={styles.arrow}>
      <Icon
        aria-hidden
        strokeWidth={label === null ? 1.5 : 3}
        style={{ color: label === null ? 'var(--muted)' : labelColour(label) }}
      />
      <div>
        <strong className="truncated">{capitalised(label ?? 'unsure')}</strong>
        <p>{detailOf(event)}</p>
        <span className="muted">{caption}</span>
      </div>
    </div>
  );
}

function detailOf({ label, confidence, sure, walk }: Detection): string {
  if (walk && walk.label !== label) return `Corrected from ${label}`;
  return sure || walk ? `${percent(confidence, 0)} confident` : `Perhaps ${label}, ${percent(confidence, 0)}`;
}
