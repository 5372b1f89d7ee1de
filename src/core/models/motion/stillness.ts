import { MOVING_LEVEL } from '../../features/motion-level.ts';
import { median, quantile } from '../../math/statistics.ts';

/** Motion levels that divide an empty room from a walk. Between the two, the features decide. */
export interface Stillness {
  emptyBelow: number;
  walkAbove: number;
}

/** About three times the level's scatter over 5 s of a still room. */
const MARGIN = 0.05;
const SOFTNESS = 0.015;
/** The share of takes at each extreme that is set aside, in case they are mislabelled. */
const OUTLIERS = 0.05;

/**
 * The usual threshold, moved up for a restless empty room and down for faint walks. Either may be missing.
 * `walkLevels` has a list for each label, since a rare one such as "standing" is still by nature, not by mistake.
 */
export function stillnessOf(emptyLevels: readonly number[], walkLevels: readonly number[][]): Stillness {
  const restless = emptyLevels.length ? quantile(emptyLevels, 1 - OUTLIERS) : -1;
  const faint = walkLevels.length
    ? Math.min(quantile(walkLevels.flat(), OUTLIERS), ...walkLevels.map(median))
    : 1;
  const halfway = (restless + faint) / 2;
  const clearOfEmpty = Math.max(MOVING_LEVEL, restless + MARGIN);
  const clearOfWalks = restless < faint ? Math.max(faint - MARGIN, halfway) : faint - MARGIN;
  return { emptyBelow: Math.min(clearOfEmpty, clearOfWalks), walkAbove: Math.max(clearOfEmpty, halfway) };
}

/** The chance that the room is empty, from the level alone. */
export function chanceOfEmpty(level: number, { emptyBelow }: Stillness): number {
  return 1 / (1 + Math.exp((level - emptyBelow) / SOFTNESS));
}
