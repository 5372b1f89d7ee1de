import type { Figure } from '../figures/figure.ts';
import { type Random, seededRandom } from '../math/random.ts';
import { mean, range } from '../math/statistics.ts';
import { jobWithin } from '../models/job-within.ts';
import type { Job, Prepared } from '../models/pipeline.ts';
import type { Walk } from '../walks/walk.ts';
import { counted, percent } from '../words.ts';
import { crossValidate, outcomesOf } from './cross-validate.ts';
import type { Fold } from './folds.ts';
import { stratumOf } from './groups.ts';
import { type Accuracy, accuracyOf } from './metrics.ts';

export interface CurvePoint extends Accuracy {
  /** Walks in training, as a mean over the folds. */
  trained: number;
}

/** Walks of each label in each room. */
const SIZES = [1, 2, 3, 5, 8, 12, 20, 30, 50, 80, 120, 200];
/** Small training sets vary much by luck, so each point is a mean over at least this many. */
const FITS_PER_POINT = 12;
/** A gain below this is not worth more walks. */
const NEGLIGIBLE_GAIN = 0.02;

/** Accuracy on the same test walks as each fold's training set grows to its full size. */
export async function learningCurve(
  prepared: Prepared,
  walks: readonly Walk[],
  folds: readonly Fold[],
  seed: number,
  job: Job,
): Promise<CurvePoint[]> {
  const random = seededRandom(seed);
  const draws = range(Math.ceil(FITS_PER_POINT / folds.length)).flatMap(() =>
    folds.map((fold) => ({ fold, queues: queuesByStratum(walks, fold.train, random) })),
  );
  const thinned = SIZES.map((size) =>
    draws.map(({ fold, queues }) => ({ ...fold, train: queues.flatMap((queue) => queue.slice(0, size)) })),
  );
  const steps = [...thinned.filter((step) => meanTrained(step) < 0.85 * meanTrained(folds)), folds];
  const points: CurvePoint[] = [];
  for (const [index, step] of steps.entries()) {
    const stepJob = jobWithin(job, index / steps.length, (index + 1) / steps.length);
    const results = await crossValidate(prepared, walks, step, seed, stepJob);
    points.push({ ...accuracyOf(outcomesOf(results)), trained: Math.round(meanTrained(step)) });
  }
  return points;
}

/** Whether more walks would help, in a sentence. */
export function curveVerdict(points: readonly CurvePoint[]): string {
  const last = points.at(-1)!;
  const half = points.findLast(({ trained }) => trained <= 0.6 * last.trained);
  if (!half) return 'Too few walks to see a trend. Record more of each direction.';
  if (last.interval.low <= last.chance)
    return 'Not yet clearly above chance. Record more walks and volunteers.';
  const settled =
    points[points.findLastIndex(({ accuracy }) => last.accuracy - accuracy > NEGLIGIBLE_GAIN) + 1]!;
  if (settled.trained > half.trained) {
    const [from, to] = [percent(half.accuracy), percent(last.accuracy)];
    return `Still rising, from ${from} at ${counted(half.trained, 'walk')} to ${to} at ${last.trained}: more walks should help.`;
  }
  return `Level from about ${counted(settled.trained, 'walk')}: more of the same are unlikely to help.`;
}

export function learningCurveFigure(points: readonly CurvePoint[]): Figure {
  return {
    kind: 'line',
    title: 'Learning curve',
    xLabel: 'Walks in training',
    yLabel: 'Accuracy',
    percent: true,
    x: points.map(({ trained }) => trained),
    series: [
      {
        name: 'Accuracy',
        values: points.map(({ accuracy }) => accuracy),
        spread: points.map(({ interval }) => interval),
      },
      { name: 'Chance', values: points.map(({ chance }) => chance), reference: true, colour: 4 },
    ],
  };
}

function queuesByStratum(walks: readonly Walk[], rows: readonly number[], random: Random): number[][] {
  return [...Map.groupBy(random.shuffled(rows), (row) => stratumOf(walks[row]!)).values()];
}

function meanTrained(folds: readonly Fold[]): number {
  return mean(folds.map(({ train }) => train.length));
}
