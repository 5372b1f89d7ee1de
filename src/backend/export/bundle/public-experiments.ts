import { isDeepStrictEqual } from 'node:util';
import { type ExperimentRun, trialsRun } from '../../../contract/features/experiments.ts';
import { selectWalks } from '../../../core/evaluation/selection.ts';
import { cohortsOf } from '../../../core/experiments/cohort.ts';
import { trialsLeft } from '../../../core/experiments/plan.ts';
import { runTrials } from '../../../core/experiments/run-trials.ts';
import { sampled } from '../../../core/experiments/sample.ts';
import { EXPERIMENTS, experimentSettings } from '../../../core/experiments/settings.ts';
import type { Trial } from '../../../core/experiments/trial.ts';
import type { Walk } from '../../../core/walks/walk.ts';
import type { JobContext } from '../../jobs/jobs.ts';
import { nodeJob } from '../../node-job.ts';
import {
  beginExperiment,
  experimentsOn,
  getExperiment,
  reusableTrials,
} from '../../store/experiment-runs.ts';
import type { Store } from '../../store/store.ts';
import { storeSource } from '../../store/store-source.ts';

/**
 * Runs the experiments in the public study, so that no private name can reach their report. They take
 * the settings of the latest finished run of all of them on these walks, and every trial that still holds.
 */
export async function runPublicExperiments(
  target: Store,
  { store, report }: JobContext,
  { walks, copies, seed }: { walks: readonly Walk[]; copies: ReadonlyMap<number, Walk>; seed: number },
): Promise<ExperimentRun> {
  const defaults = experimentSettings.parse({ seed });
  const selection = sampled(selectWalks(walks), defaults);
  const earlier = experimentsOn(
    store,
    selection.walks.map((walk) => walk.revision),
  );
  const whole = earlier.find(
    (run) =>
      run.settings.seed === seed &&
      run.settings.experiments.length === EXPERIMENTS.length &&
      trialsLeft(run) === 0,
  );
  const settings = whole?.settings ?? defaults;
  const revisions = selection.walks.map((walk) => copies.get(walk.revision)!.revision);
  const run = beginExperiment(target, { settings, revisions, notes: selection.notes, afresh: true });
  const trials = stillHolding(reusableTrials(earlier, selection.walks, settings), selection.walks, run.walks);
  target.runs.add(trialsRun(run, trials));
  for await (const batch of runTrials(
    { settings, trials },
    storeSource(target, run.walks),
    nodeJob(report),
  )) {
    target.runs.add(trialsRun(run, batch));
  }
  return getExperiment(target, run.id);
}

/** Some folds follow the order of the names, which the new ones may have changed. */
function stillHolding(
  trials: readonly Trial[],
  original: readonly Walk[],
  renamed: readonly Walk[],
): Trial[] {
  const [before, after] = [cohortsOf(original), cohortsOf(renamed)];
  return trials.filter(({ condition }) => {
    const sides = (cohorts: typeof before): number[][] =>
      condition.seeds
        .flatMap((seed) => cohorts.get(condition.room)!.folds(condition, seed))
        .flatMap(({ train, test }) => [train, test]);
    return isDeepStrictEqual(sides(before), sides(after));
  });
}
