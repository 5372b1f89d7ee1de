import type { ReactElement } from 'react';
import { type Mark, pathOf } from '../../../core/capture/paths.ts';
import styles from './room-diagram.module.css';

type Point = readonly [x: number, y: number];

const MARKS: Record<Mark, Point> = { A: [176, 100], B: [24, 100], C: [136, 176], D: [136, 24] };
const ROUTERS: readonly Point[] = [
  [92, 68],
  [92, 132],
];
/** Keeps an arrow clear of the marks at its ends. */
const INSET = 20;

interface Props {
  /** The walk to draw. An empty take, or a label with no known path, leaves the room bare. */
  label?: string | undefined;
  /** How far along the walker should be, from 0 to 1. */
  progress?: number | undefined;
}

/** The room from above: the two routers, the four floor marks and a path. It takes the text's colour. */
export function RoomDiagram({ label, progress }: Props): ReactElement {
  const path = label === undefined ? undefined : pathOf(label);
  const description = path
    ? `Walk from mark ${path.from} to mark ${path.to}`
    : 'The routers and the floor marks';
  return (
    <svg className={styles.room} viewBox="0 0 200 200" role="img" aria-label={description}>
      <rect className={styles.floor} x="1" y="1" width="198" height="198" rx="12" />
      <path className={styles.guide} d={`M${MARKS.A}L${MARKS.B}M${MARKS.C}L${MARKS.D}`} />
      <path className={styles.link} d={`M${ROUTERS[0]}L${ROUTERS[1]}`} />
      {ROUTERS.map((place) => (
        <path
          key={place[1]}
          className={styles.router}
          transform={`translate(${place})`}
          d="M-11-3h22v9h-22zM-7-3v-8M0-3v-8M7-3v-8"
        />
      ))}
      {path && <Arrow from={MARKS[path.from]} to={MARKS[path.to]} progress={progress} />}
      {Object.entries(MARKS).map(([mark, place]) => (
        <g
          key={mark}
          className={styles.mark}
          data-start={mark === path?.from}
          transform={`translate(${place})`}
        >
          <circle r="13" />
          <text>{mark}</text>
        </g>
      ))}
    </svg>
  );
}

function Arrow({
  from,
  to,
  progress,
}: {
  from: Point;
  to: Point;
  progress: number | undefined;
}): ReactElement {
  const [across, down] = [to[0] - from[0], to[1] - from[1]];
  const end = Math.hypot(across, down) - INSET;
  const degrees = (Math.atan2(down, across) * 180) / Math.PI;
  return (
    <g className={styles.arrow} transform={`translate(${from}) rotate(${degrees})`}>
      <path d={`M${INSET} 0H${end}m-12-12l12 12l-12 12`} />
      {progress !== undefined && <circle cx={INSET + progress * (end - INSET)} r="9" />}
    </g>
  );
}
