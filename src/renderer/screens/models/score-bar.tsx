import type { ReactElement } from 'react';
import type { Interval } from '../../../core/evaluation/interval.ts';
import { percent } from '../../../core/words.ts';
import styles from './scores.module.css';

interface ScoreBarProps {
  accuracy: number;
  interval?: Interval;
  chance?: number;
}

/** A picture of figures that are also given in words, on a scale from 0 to 100%. */
export function ScoreBar({ accuracy, interval, chance }: ScoreBarProps): ReactElement {
  return (
    <div className={styles.bar} aria-hidden>
      <span data-part="score" style={{ width: percent(accuracy) }} />
      {chance !== undefined && <span data-part="chance" style={{ left: percent(chance) }} />}
      {interval && (
        <span
          data-part="interval"
          style={{ left: percent(interval.low), right: percent(1 - interval.high) }}
        />
      )}
    </div>
  );
}
