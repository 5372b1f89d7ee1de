import { argMax } from '../../math/statistics.ts';
import { EMPTY } from '../../walks/labels.ts';
import type { Prediction } from '../pipeline.ts';
import { type Calibration, chanceOf } from './calibration.ts';
import { chanceOfEmpty, type Stillness } from './stillness.ts';

/** All that lies between a walk's scores and its prediction. */
export interface Judge extends Calibration, Stillness {
  labels: string[];
}

/** A model says `empty` of a still room even if it was never shown one. */
export function verdictOf(
  judge: Judge,
  scores: readonly number[],
  level: number,
): Prediction & { confidence: number } {
  const empty = chanceOfEmpty(level, judge);
  if (empty > 0.5) return { label: EMPTY, confidence: empty * (1 - judge.lapse / 2) };
  const open = possibleScores(judge, scores, level);
  const best = argMax(open);
  const label = judge.labels[best]!;
  return { label, confidence: (1 - empty) * chanceOf(open, best, judge) + (label === EMPTY ? empty : 0) };
}

/** A faint walk is mostly noise, and so has the features of an empty room. Its level rules that out. */
export function possibleScores(
  { labels, walkAbove }: Pick<Judge, 'labels' | 'walkAbove'>,
  scores: readonly number[],
  level: number,
): readonly number[] {
  return level > walkAbove && labels.length > 1
    ? scores.map((score, label) => (labels[label] === EMPTY ? -Infinity : score))
    : scores;
}
