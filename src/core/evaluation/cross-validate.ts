import { jobWithin } from '../models/job-within.ts';
import type { Fitted, Job, Prepared } from '../models/pipeline.ts';
import type { Walk } from '../walks/walk.ts';
import type { Fold } from './folds.ts';
import { examplesOf } from './groups.ts';
import type { Outcome } from './metrics.ts';

export interface FoldResult {
  outcomes: Outcome[];
  details: Fitted['details'];
}

/** Fits on each fold's training rows alone and predicts its test rows. `walks` are the prepared source's. */
export async function crossValidate(
  prepared: Prepared,
  walks: readonly Walk[],
  folds: readonly Fold[],
  seed: number,
  job: Job,
): Promise<FoldResult[]> {
  const results: FoldResult[] = [];
  for (const [index, fold] of folds.entries()) {
    const stage = folds.length > 1 ? `Testing fold ${index + 1} of ${folds.length}` : 'Testing';
    const foldJob = jobWithin(job, index / folds.length, (index + 1) / folds.length, stage);
    results.push(await testFold(prepared, walks, fold, seed, foldJob));
  }
  return results;
}

export function outcomesOf(results: readonly FoldResult[]): Outcome[] {
  return results.flatMap(({ outcomes }) => outcomes);
}

async function testFold(
  prepared: Prepared,
  walks: readonly Walk[],
  { train, test }: Fold,
  seed: number,
  job: Job,
): Promise<FoldResult> {
  const examples = examplesOf(walks, train);
  const { label } = examples[0]!;
  if (examples.every((example) => example.label === label)) {
    // There is nothing to tell apart, and any model would give the one label that it has seen.
    const predicted = { label, confidence: null };
    return { outcomes: test.map((row) => ({ walk: walks[row]!, predicted })), details: {} };
  }
  const fitted = await prepared.fit(examples, seed, job);
  try {
    const predictions = await fitted.predict(test);
    const outcomes = test.map((row, index) => ({ walk: walks[row]!, predicted: predictions[index]! }));
    return { outcomes, details: fitted.details };
  } finally {
    fitted.dispose();
  }
}
