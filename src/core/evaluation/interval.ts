import { sum } from '../math/statistics.ts';

export interface Interval {
  low: number;
  high: number;
}

/** Predictions that are not independent of each other, such as all of one volunteer's. */
export interface Cluster {
  correct: number;
  tested: number;
}

const Z = 1.959964;

/**
 * A 95% interval for accuracy: Wilson's, on the number of independent trials that the clusters are
 * worth (Korn and Graubard's effective sample size). That is never more than `walks`, however often each
 * was tested, and falls as the clusters disagree or grow few.
 */
export function accuracyInterval(clusters: readonly Cluster[], walks: number): Interval {
  const count = clusters.length;
  if (count < 2) return { low: 0, high: 1 };
  const tested = sum(clusters.map((cluster) => cluster.tested));
  const accuracy = sum(clusters.map((cluster) => cluster.correct)) / tested;
  const squares = sum(clusters.map((cluster) => (cluster.correct - accuracy * cluster.tested) ** 2));
  const variance = (squares * count) / (count - 1) / tested ** 2;
  const trials = variance > 0 ? Math.min(walks, (accuracy * (1 - accuracy)) / variance) : walks;
  return wilson(accuracy, trials * (studentT(walks - 1) / studentT(count - 1)) ** 2);
}

function wilson(share: number, trials: number): Interval {
  const pull = Z ** 2 / trials;
  const centre = (share + pull / 2) / (1 + pull);
  const reach = Math.sqrt(pull * share * (1 - share) + pull ** 2 / 4) / (1 + pull);
  return { low: share === 0 ? 0 : centre - reach, high: share === 1 ? 1 : centre + reach };
}

/** Student's t at 97.5%: from the table where Fisher's series is too coarse. */
function studentT(degrees: number): number {
  const tabled = [12.706, 4.303, 3.182, 2.776, 2.571][degrees - 1];
  return tabled ?? Z + 2.3723 / degrees + 2.8225 / degrees ** 2 + 2.5558 / degrees ** 3;
}
