import { firstPacketsOnly } from '../evaluation/no-motion.ts';
import { Failure } from '../failure.ts';
import { sum } from '../math/statistics.ts';
import { jobWithin } from '../models/job-within.ts';
import type { Job } from '../models/pipeline.ts';
import { prepare } from '../models/prepare.ts';
import { MODEL_NAMES } from '../models/spec.ts';
import type { WalkSource } from '../walks/walk.ts';
import { isCnn, planExperiments, type Step } from './plan.ts';
import { EXPERIMENT_NAMES } from './settings.ts';
import { type Condition, type ExperimentResults, keyOf, type Trial } from './trial.ts';
import { TrialRunner } from './trial-runner.ts';

/** Does the trials that a run still lacks, and hands them over a few at a time, as they finish. */
export async function* runTrials(
  { settings, trials }: Pick<ExperimentResults, 'settings' | 'trials'>,
  source: WalkSource,
  job: Job,
): AsyncGenerator<Trial[]> {
  const done = new Set(trials.map((trial) => keyOf(trial.condition)));
  const steps = planExperiments(source.walks, settings).filter((step) => !done.has(keyOf(step.condition)));
  const nextJob = jobSharer(job, sum(steps.map((step) => step.seconds)));
  for (const sharing of Map.groupBy(steps, preparationOf).values()) {
    const first = sharing[0]!.condition;
    const runner = runnerFor(first, source, nextJob(first, 0));
    for (const batch of Map.groupBy(sharing, batchOf).values()) {
      const finished: Trial[] = [];
      for (const step of batch) {
        const { condition, seconds } = step;
        const trial = runner.then((ready) => ready.run(step, nextJob(condition, seconds)));
        finished.push(await trial.catch((error: unknown) => obstructed(condition, error)));
      }
      yield finished;
    }
  }
}

/** Gives each step in turn its stretch of the whole job's progress. */
function jobSharer(job: Job, totalS: number): (condition: Condition, seconds: number) => Job {
  let elapsedS = 0;
  return ({ experiment, model }, seconds) => {
    const from = elapsedS / totalS;
    elapsedS += seconds;
    return jobWithin(
      job,
      from,
      elapsedS / totalS,
      `${EXPERIMENT_NAMES[experiment]}: ${MODEL_NAMES[model.kind]}`,
    );
  };
}

/** Steps with the same model and packets share their features. */
function preparationOf({ condition }: Step): string {
  return JSON.stringify([condition.model, condition.at === 'noMotion']);
}

/** Each of the CNN's trials is too dear to lose. */
function batchOf(step: Step): unknown {
  return isCnn(step) ? step : step.condition.experiment;
}

async function runnerFor({ model, at }: Condition, source: WalkSource, job: Job): Promise<TrialRunner> {
  const prepared =
    at === 'noMotion'
      ? prepare(model, firstPacketsOnly(source), { ...job, cache: new Map() })
      : prepare(model, source, job);
  return new TrialRunner(await prepared, source.walks);
}

/** One model that is too large for this computer, or unfit for these walks, must not cost the others' results. */
function obstructed(condition: Condition, error: unknown): Trial {
  if (!(error instanceof Failure) || !['limit', 'bad-input'].includes(error.code)) throw error;
  return { condition, tests: [], curve: [], details: {}, obstacle: error.message };
}
