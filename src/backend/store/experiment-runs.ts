import { isDeepStrictEqual } from 'node:util';
import {
  EXPERIMENT_KIND,
  type ExperimentListing,
  type ExperimentRun,
  type NewExperiment,
  trialsRun,
} from '../../contract/features/experiments.ts';
import type { RunListing } from '../../contract/features/learning.ts';
import { roomsOf } from '../../core/evaluation/groups.ts';
import { planExperiments } from '../../core/experiments/plan.ts';
import type { ExperimentSettings } from '../../core/experiments/settings.ts';
import { keyOf, type Trial } from '../../core/experiments/trial.ts';
import { Failure } from '../../core/failure.ts';
import { sum } from '../../core/math/statistics.ts';
import { isReal, type Walk } from '../../core/walks/walk.ts';
import { APP_VERSION } from '../version.ts';
import type { Store } from './store.ts';

type Summary = Pick<ExperimentListing, 'rooms' | 'simulated' | 'planned'>;
type Listing = RunListing<ExperimentSettings, Summary>;

export function listExperiments(store: Store): ExperimentListing[] {
  return listings(store).map(({ id, createdAt, walks, request, summary }) => ({
    id,
    createdAt,
    walks,
    settings: request,
    ...summary,
    done: sum(store.runs.list({ parentId: id }).map((batch) => batch.summary as number)),
  }));
}

export function getExperiment(store: Store, id: number): ExperimentRun {
  const { kind, request, summary, result } = store.runs.get(id);
  if (kind !== EXPERIMENT_KIND) throw new Failure('bad-input', `Run ${id} is not a run of experiments.`);
  return {
    id,
    settings: request as ExperimentSettings,
    simulated: (summary as Summary).simulated,
    notes: result as string[],
    walks: walksAt(store, store.runs.walks(id).revisions),
    trials: distinct(trialsOf(store, id)),
  };
}

export function beginExperiment(
  store: Store,
  { settings, revisions, notes, afresh }: NewExperiment,
): ExperimentRun {
  const earlier = afresh ? [] : experimentsOn(store, revisions);
  const same = earlier.find(
    (run) =>
      isDeepStrictEqual([run.settings, run.notes], [settings, notes]) &&
      !run.trials.some(({ obstacle }) => obstacle),
  );
  if (same) return same;
  const walks = walksAt(store, revisions);
  const summary = {
    rooms: roomsOf(walks),
    simulated: !isReal(walks[0]!.origin),
    planned: planExperiments(walks, settings).length,
  };
  return store.sql.write(() => {
    const id = store.runs.add({
      kind: EXPERIMENT_KIND,
      parentId: null,
      seed: settings.seed,
      request: settings,
      summary,
      result: notes,
      revisions,
      folds: [],
    });
    store.runs.add(trialsRun({ id, settings }, reusableTrials(earlier, walks, settings)));
    return getExperiment(store, id);
  });
}

/** The runs that this release made on exactly these walks, newest first. */
export function experimentsOn(store: Store, revisions: readonly number[]): ExperimentRun[] {
  return listings(store)
    .filter(({ appVersion, walks }) => appVersion === APP_VERSION && walks === revisions.length)
    .filter(({ id }) => isDeepStrictEqual(store.runs.walks(id).revisions, revisions))
    .map(({ id }) => getExperiment(store, id));
}

/** The trials of runs on the same walks that these settings would only repeat. */
export function reusableTrials(
  runs: readonly ExperimentRun[],
  walks: readonly Walk[],
  settings: ExperimentSettings,
): Trial[] {
  const wanted = new Set(planExperiments(walks, settings).map(({ condition }) => keyOf(condition)));
  return distinct(
    runs
      .flatMap((run) => run.trials)
      .filter(({ condition, obstacle }) => !obstacle && wanted.has(keyOf(condition))),
  );
}

function listings(store: Store): Listing[] {
  return store.runs.list({ kinds: [EXPERIMENT_KIND] }) as Listing[];
}

function trialsOf(store: Store, id: number): Trial[] {
  return store.runs
    .list({ parentId: id })
    .reverse()
    .flatMap((batch) => store.runs.get(batch.id).result as Trial[]);
}

/** Two programs may have worked on one run at once. */
function distinct(trials: readonly Trial[]): Trial[] {
  return [...Map.groupBy(trials, ({ condition }) => keyOf(condition)).values()].map(([first]) => first!);
}

function walksAt(store: Store, revisions: readonly number[]): Walk[] {
  return revisions.map((revision) => {
    const walk = store.walks.atRevision(revision);
    if (!walk)
      throw new Failure('conflict', 'Some of the walks were erased in the meantime.', 'Run it again.');
    return walk;
  });
}
