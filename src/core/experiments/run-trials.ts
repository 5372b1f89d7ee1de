import { crossValidate, outcomesOf } from '../evaluation/cross-validate.ts';
import { firstPacketsOnly } from '../evaluation/no-motion.ts';
import { Failure } from '../failure.ts';
import { sum } from '../math/statistics.ts';
import { jobWithin } from '../models/job-within.ts';
import type { Job, Prepared } from '../models/pipeline.ts';
import { prepare } from '../models/prepare.ts';
import { MODEL_NAMES } from '../models/spec.ts';
import type { Walk, WalkSource } from '../walks/walk.ts';
import { isCnn, planExperiments, type Step } from './plan.ts';
import { EXPERIMENT_NAMES } from './settings.ts';
import { answersFor, type Condition, type ExperimentResults, keyOf, type Trial } from './trial.ts';

/** Does the trials that `results` still lacks, and hands them over a few at a time, as they finish. */
export async function* runTrials(
  { settings, trials }: Pick<ExperimentResults, 'settings' | 'trials'>,
  source: WalkSource,
  job: Job,
): AsyncGenerator<Trial[]> {
  const done = new Set(trials.map((trial) => keyOf(trial.condition)));
  const steps = planExperiments(source.walks, settings).filter((step) => !done.has(keyOf(step.condition)));
  const totalS = sum(steps.map((step) => step.seconds));
  let elapsedS = 0;
  const jobFor = ({ experiment, model }: Condition, seconds: number): Job => {
    const from = elapsedS / totalS;
    elapsedS += seconds;
    return jobWithin(
      job,
      from,
      elapsedS / totalS,
      `${EXPERIMENT_NAMES[experiment]}: ${MODEL_NAMES[model.kind]}`,
    );
  };

  for (const sharing of Map.groupBy(steps, preparationOf).values()) {
    const first = sharing[0]!.condition;
    const prepared = await orObstacle(prepareFor(first, source, jobFor(first, 0)));
    for (const part of Map.groupBy(sharing, (step) =>
      isCnn(step) ? step : step.condition.experiment,
    ).values()) {
      const finished: Trial[] = [];
      for (const step of part) {
        const stepJob = jobFor(step.condition, step.seconds);
        const trial =
          typeof prepared === 'string'
            ? prepared
            : await orObstacle(runTrial(step, prepared, source.walks, stepJob));
        const unrun = { condition: step.condition, tests: [], curve: [], details: {} };
        finished.push(typeof trial === 'string' ? { ...unrun, obstacle: trial } : trial);
      }
      yield finished;
    }
  }
}

/** Steps with the same model and packets share their features. */
function preparationOf({ condition }: Step): string {
  return JSON.stringify([condition.model, condition.at === 'noMotion']);
}

function prepareFor({ model, at }: Condition, source: WalkSource, job: Job): Promise<Prepared> {
  if (at !== 'noMotion') return prepare(model, source, job);
  return prepare(model, firstPacketsOnly(source), { ...job, cache: new Map() });
}

async function runTrial(
  { condition, cohort }: Step,
  prepared: Prepared,
  walks: readonly Walk[],
  job: Job,
): Promise<Trial> {
  const answers = answersFor(walks);
  const trial: Trial = { condition, tests: [], curve: [], details: {}, obstacle: null };
  const report: Job['report'] = (progress) => {
    if (progress.epoch) trial.curve[progress.epoch.index] = progress.epoch.accuracy;
    job.report(progress);
  };
  for (const [index, seed] of condition.seeds.entries()) {
    const folds = cohort.folds(condition, seed);
    if (folds.length === 0) continue;
    const seedJob = jobWithin(
      { ...job, report },
      index / condition.seeds.length,
      (index + 1) / condition.seeds.length,
    );
    const results = await crossValidate(prepared, walks, folds, seed, seedJob);
    trial.details = results.at(-1)!.details;
    trial.tests.push({
      rows: folds.flatMap((fold) => fold.test),
      predicted: outcomesOf(results).map(({ predicted }) => answers.indexOf(predicted.label)),
    });
  }
  return trial;
}

/** One model that is too large for this computer, or unfit for these walks, must not cost the others' results. */
async function orObstacle<Result extends object>(work: Promise<Result>): Promise<Result | string> {
  try {
    return await work;
  } catch (error) {
    if (error instanceof Failure && ['limit', 'bad-input'].includes(error.code)) return error.message;
    throw error;
  }
}
