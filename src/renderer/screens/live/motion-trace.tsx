import type { ReactElement } from 'react';
import { type Detection, settledLabel } from '../../../contract/features/live.ts';
import { STILL_ACTIVITY } from '../../../core/detection/activity.ts';
import type { Reading } from '../../../core/detection/detector.ts';
import { GLIMPSE_US } from '../../../core/detection/glimpse.ts';
import { labelColour, labelIcon } from '../../ui/label-tag.tsx';
import { TRACE_US } from './detection-run.ts';
import styles from './live.module.css';

/** Activity over the last while, with each event shaded in its direction's colour. Units are per cent of the box. */
export function MotionTrace({
  readings,
  events,
}: {
  readings: readonly Reading[];
  events: readonly Detection[];
}): ReactElement {
  const nowUs = Math.max(readings.at(-1)?.tUs ?? 0, TRACE_US);
  const xOf = (tUs: number): number => 100 * (1 - (nowUs - tUs) / TRACE_US);
  const yOf = (activity: number): number => 96 - 80 * Math.max(0, Math.min(1, activity));
  // A reading stands at the middle of its glimpse. The line is broken where packets were missing.
  const line = readings.map(({ tUs, activity }, index) => {
    const joined = index > 0 && tUs - readings[index - 1]!.tUs < GLIMPSE_US;
    return `${joined ? 'L' : 'M'}${xOf(tUs - GLIMPSE_US / 2).toFixed(2)} ${yOf(activity).toFixed(1)}`;
  });
  return (
    <div className={styles.trace} role="img" aria-label={`Motion over the last ${TRACE_US / 1e6} seconds`}>
      {events
        .filter(({ endUs }) => xOf(endUs) > 0)
        .map((event) => {
          const { id, startUs, endUs } = event;
          const shown = settledLabel(event);
          const Icon = shown === null ? null : labelIcon(shown);
          const color = shown === null ? 'var(--muted)' : labelColour(shown);
          return (
            <div key={id} style={{ color, left: `${xOf(startUs)}%`, width: `${xOf(endUs) - xOf(startUs)}%` }}>
              {Icon && <Icon aria-hidden strokeWidth={3} />}
            </div>
          );
        })}
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden>
        <path d={`M0 ${yOf(STILL_ACTIVITY)}H100`} data-threshold />
        <path d={line.join('')} />
      </svg>
    </div>
  );
}
