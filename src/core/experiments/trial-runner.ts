import { crossValidate, outcomesOf } from '../evaluation/cross-validate.ts';
import type { Fold } from '../evaluation/folds.ts';
import { jobWithin } from '../models/job-within.ts';
import type { Job, Prepared } from '../models/pipeline.ts';
import type { Walk } from '../walks/walk.ts';
import type { Step } from './plan.ts';
import { answersFor, type Test, type Trial } from './trial.ts';

type Tested = Pick<Trial, 'curve' | 'details'> & { test: Test };

/** Runs the trials of one prepared model. */
export class TrialRunner {
  readonly #prepared: Prepared;
  readonly #walks: readonly Walk[];
  readonly #answers: string[];
  /** The experiments meet at 80% of everyone's walks, which need be fitted only once. */
  readonly #known = new Map<string, Tested>();

  constructor(prepared: Prepared, walks: readonly Walk[]) {
    this.#prepared = prepared;
    this.#walks = walks;
    this.#answers = answersFor(walks);
  }

  async run({ condition, cohort }: Step, job: Job): Promise<Trial> {
    const { seeds } = condition;
    const results: Tested[] = [];
    for (const [index, seed] of seeds.entries()) {
      const folds = cohort.folds(condition, seed);
      if (folds.length === 0) continue;
      const key = JSON.stringify([seed, folds]);
      const seedJob = jobWithin(job, index / seeds.length, (index + 1) / seeds.length);
      if (!this.#known.has(key)) this.#known.set(key, await this.#test(folds, seed, seedJob));
      results.push(this.#known.get(key)!);
    }
    const { curve, details } = results.at(-1)!;
    return { condition, tests: results.map(({ test }) => test), curve, details, obstacle: null };
  }

  async #test(folds: readonly Fold[], seed: number, job: Job): Promise<Tested> {
    const curve: number[] = [];
    const report: Job['report'] = (progress) => {
      if (progress.epoch) curve[progress.epoch.index] = progress.epoch.accuracy;
      job.report(progress);
    };
    const results = await crossValidate(this.#prepared, this.#walks, folds, seed, { ...job, report });
    const predicted = outcomesOf(results).map((outcome) => this.#answers.indexOf(outcome.predicted.label));
    return {
      test: { rows: folds.flatMap((fold) => fold.test), predicted },
      curve,
      details: results.at(-1)!.details,
    };
  }
}
