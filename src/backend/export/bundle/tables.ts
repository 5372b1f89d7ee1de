import { planExperiments } from '../../../core/experiments/plan.ts';
import type { ExperimentResults } from '../../../core/experiments/trial.ts';
import type { ExportedWalk } from '../collection.ts';
import { csvTable } from '../csv-table.ts';

export function walksTable(walks: readonly ExportedWalk[]): string {
  return csvTable(
    [
      'walk',
      'label',
      'volunteer',
      'room',
      'origin',
      'fold',
      'shuffled_fold',
      'shape',
      'packets',
      'duration_us',
    ],
    walks.map((walk) => [
      walk.id,
      walk.label,
      walk.volunteer,
      walk.room,
      walk.origin,
      walk.fold,
      walk.shuffledFold,
      walk.shape,
      walk.packets,
      walk.endUs - walk.startUs,
    ]),
  );
}

/** The walks on each side of every fit behind the report. Models share their splits. */
export function splitsTable({ walks, settings }: ExperimentResults): string {
  const idsOf = (rows: readonly number[]): string => rows.map((row) => walks[row]!.id).join(' ');
  const points = Map.groupBy(
    planExperiments(walks, settings),
    ({ condition }) => `${condition.experiment} ${condition.room} ${condition.at}`,
  );
  const rows = [...points.values()].flatMap((steps) => {
    const { condition, cohort } = steps[0]!;
    const room = condition.room === null ? null : walks[condition.room]!.room;
    const at = condition.experiment === 'volunteers' ? walks[condition.at]!.volunteer : condition.at;
    return [...new Set(steps.flatMap((step) => step.condition.seeds))].flatMap((seed) =>
      cohort
        .folds(condition, seed)
        .map(({ train, test }, fold) => [
          condition.experiment,
          room,
          at,
          seed,
          fold,
          idsOf(train),
          idsOf(test),
        ]),
    );
  });
  return csvTable(['experiment', 'room', 'at', 'seed', 'fold', 'train', 'test'], rows);
}
