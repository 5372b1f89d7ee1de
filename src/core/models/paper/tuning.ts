import { stratifiedFolds } from '../../evaluation/folds.ts';
import { seededRandom } from '../../math/random.ts';
import { argMax } from '../../math/statistics.ts';
import { percent } from '../../words.ts';
import type { Example, Fitted, Job } from '../pipeline.ts';

const FOLDS = 10;

export type FitWith<Settings> = (
  examples: readonly Example[],
  settings: Settings,
  job: Job,
) => Promise<Fitted>;

/**
 * Fits with whichever of `grid` does best in a stratified cross-validation of `examples`, and of nothing
 * else. The settings given are tried first, and win a tie.
 */
export async function fitTuned<Settings extends object>(
  fit: FitWith<Settings>,
  examples: readonly Example[],
  { settings, grid, seed }: { settings: Settings; grid: readonly Partial<Settings>[]; seed: number },
  job: Job,
): Promise<Fitted> {
  const folds = innerFolds(examples, seed);
  if (folds.length === 0) return withDetails(await fit(examples, settings, job), { tuning: 'too few walks' });
  const variants = [settings, ...grid.map((change) => ({ ...settings, ...change }))];
  const candidates = [...new Map(variants.map((variant) => [JSON.stringify(variant), variant])).values()];

  const fitCount = candidates.length * folds.length + 1;
  let fitsDone = 0;
  const overall = (fraction: number): number => (fitsDone + fraction) / fitCount;
  const trial: Job = {
    ...job,
    report: ({ fraction }) => job.report({ stage: 'Tuning', fraction: overall(fraction) }),
  };
  const correct = candidates.map(() => 0);
  for (const [index, candidate] of candidates.entries()) {
    for (const { train, test } of folds) {
      trial.report({ stage: 'Tuning', fraction: 0 });
      correct[index]! += await countCorrect(await fit(train, candidate, trial), test);
      fitsDone++;
    }
  }

  const best = argMax(correct);
  const last: Job = {
    ...job,
    report: (progress) => job.report({ ...progress, fraction: overall(progress.fraction) }),
  };
  const chosen = Object.entries(candidates[best]!).filter(([name]) => name in grid[0]!);
  return withDetails(await fit(examples, candidates[best]!, last), {
    ...Object.fromEntries(chosen),
    'tuning accuracy': percent(correct[best]! / folds.flatMap(({ test }) => test).length),
  });
}

/** Leaves out any fold that would have a single label to learn from. */
function innerFolds(examples: readonly Example[], seed: number): { train: Example[]; test: Example[] }[] {
  const labels = examples.map(({ label }) => label);
  const pick = (positions: number[]): Example[] => positions.map((position) => examples[position]!);
  return stratifiedFolds(labels, FOLDS, seededRandom(seed))
    .map(({ train, test }) => ({ train: pick(train), test: pick(test) }))
    .filter(({ train }) => train.some(({ label }) => label !== train[0]!.label));
}

async function countCorrect(fitted: Fitted, test: readonly Example[]): Promise<number> {
  try {
    const predictions = await fitted.predict(test.map(({ row }) => row));
    return predictions.filter(({ label }, index) => label === test[index]!.label).length;
  } finally {
    fitted.dispose();
  }
}

function withDetails(fitted: Fitted, details: Fitted['details']): Fitted {
  return { ...fitted, details: { ...fitted.details, ...details } };
}
