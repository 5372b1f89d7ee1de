import type { Fitted, Job, Prepared } from '../models/pipeline.ts';
import type { Walk } from '../walks/walk.ts';
import { crossValidate, outcomesOf } from './cross-validate.ts';
import type { Cluster } from './interval.ts';
import { type Scores, scoresOf, tally, walkIdsByCell } from './metrics.ts';
import type { Split } from './splits.ts';

export interface Evaluation extends Scores {
  unseen: Split['unseen'];
  folds: (Cluster & { name: string; details: Fitted['details'] })[];
  /** The walks behind each cell of `confusion`. */
  walkIds: number[][][];
}

export async function evaluate(
  prepared: Prepared,
  walks: readonly Walk[],
  { unseen, folds }: Split,
  seed: number,
  job: Job,
): Promise<Evaluation> {
  const results = await crossValidate(prepared, walks, folds, seed, job);
  const outcomes = outcomesOf(results);
  const scores = scoresOf(outcomes);
  return {
    ...scores,
    unseen,
    folds: results.map(({ outcomes, details }, index) => ({
      name: folds[index]!.name,
      ...tally(outcomes),
      details,
    })),
    walkIds: walkIdsByCell(outcomes, scores.labels),
  };
}
