import type { z } from 'zod';
import { requireLearnable } from '../../core/evaluation/selection.ts';
import { whyUntestable } from '../../core/evaluation/splits.ts';
import { runTrials } from '../../core/experiments/run-trials.ts';
import { sampled } from '../../core/experiments/sample.ts';
import { experimentSettings } from '../../core/experiments/settings.ts';
import { Failure } from '../../core/failure.ts';
import type { Job } from '../../core/models/pipeline.ts';
import { validated } from '../../core/validated.ts';
import { chooseWalks, walkChoice } from '../choose-walks.ts';
import type { Call } from '../commands.ts';
import { type ExperimentRun, trialsRun } from '../features/experiments.ts';
import { walkSource } from '../walk-source.ts';

const experimentRequest = walkChoice.extend({ settings: experimentSettings.prefault({}) });
export type ExperimentRequest = z.input<typeof experimentRequest>;

/** Settles the walks of a run and saves it, with whatever of it earlier runs have already worked out. */
export async function beginExperiments(call: Call, request: ExperimentRequest): Promise<ExperimentRun> {
  const { settings, ...choice } = validated(experimentRequest, request);
  const { walks, notes } = sampled(await chooseWalks(call, choice), settings);
  requireLearnable(walks);
  const obstacle = whyUntestable(walks);
  if (obstacle) throw new Failure('bad-input', obstacle, 'Record or import more first.');
  return call('experiments.begin', {
    settings,
    revisions: walks.map((walk) => walk.revision),
    notes,
    afresh: false,
  });
}

/** A new run with the walks and settings of an old one, whatever has been edited or added since. */
export async function beginAgain(call: Call, runId: number): Promise<ExperimentRun> {
  const { settings, walks, notes } = await call('experiments.get', { id: runId });
  return call('experiments.begin', {
    settings,
    revisions: walks.map((walk) => walk.revision),
    notes,
    afresh: true,
  });
}

/** Does the trials that a run still lacks, and keeps each as it finishes. */
async function finishExperiments(call: Call, { runId }: { runId: number }, job: Job): Promise<void> {
  const run = await call('experiments.get', { id: runId });
  for await (const trials of runTrials(run, walkSource(call, run.walks), job)) {
    await call('runs.save', trialsRun(run, trials));
  }
}

export const experimentTasks = { finishExperiments };
