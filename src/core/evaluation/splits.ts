import { z } from 'zod';
import { Failure } from '../failure.ts';
import { type Random, seededRandom } from '../math/random.ts';
import { range } from '../math/statistics.ts';
import { orderedLabels } from '../walks/labels.ts';
import type { Walk } from '../walks/walk.ts';
import { counted, listed } from '../words.ts';
import { type Fold, groupFolds, stratifiedFolds, stratifiedHoldOut } from './folds.ts';
import { type Grouping, groupingOf, roomsOf, stratumOf, volunteersOf } from './groups.ts';

const folds = z.int().min(2).max(1000);
const repeats = z.int().min(1).max(1000);

export const splitSpec = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('volunteer'), folds: folds.optional() }),
  z.strictObject({
    kind: z.literal('random'),
    trainShare: z.number().gt(0).lt(1).default(0.8),
    repeats: repeats.default(1),
  }),
  z.strictObject({ kind: z.literal('kfold'), folds: folds.default(5), repeats: repeats.default(5) }),
  z.strictObject({ kind: z.literal('room') }),
]);
export type SplitSpec = z.output<typeof splitSpec>;
export type SplitKind = SplitSpec['kind'];

export const SPLIT_KINDS = ['volunteer', 'random', 'kfold', 'room'] as const satisfies SplitKind[];

export interface Split {
  /** What the test walks share with no training walk. */
  unseen: Grouping['by'] | 'room';
  /** Over rows of the walks that were split. */
  folds: Fold[];
  /** What limits the score, in words for the user. */
  notes: string[];
}

/** Up to this many groups are held out one at a time; more are dealt into `SHARED_FOLDS`. */
const MOST_SINGLE_GROUPS = 20;
const SHARED_FOLDS = 5;

export function splitWalks(walks: readonly Walk[], spec: SplitSpec, seed: number): Split {
  const obstacle = whyUntestable(walks);
  if (obstacle)
    throw new Failure('bad-input', obstacle, 'Record or import at least two walks of each label.');
  const split = divide(walks, spec, seededRandom(seed));
  return { ...split, notes: [...split.notes, ...unlearnableNotes(walks, split.folds)] };
}

/** Why no split of these walks can give a score, or null if one can. */
export function whyUntestable(walks: readonly Walk[]): string | null {
  const repeated = [...Map.groupBy(walks, (walk) => walk.label).values()].filter(({ length }) => length > 1);
  if (repeated.length > 1) return null;
  return `There are too few walks to test on (${walks.length}): that needs two labels with two walks each.`;
}

function divide(walks: readonly Walk[], spec: SplitSpec, random: Random): Split {
  const strata = walks.map(stratumOf);
  switch (spec.kind) {
    case 'volunteer':
      return byLargestGroup(walks, spec.folds, random);
    case 'room':
      return byRoom(walks, random);
    case 'random':
      return repeated(spec.repeats, () => [stratifiedHoldOut(strata, spec.trainShare, random)]);
    case 'kfold':
      return repeated(spec.repeats, () => stratifiedFolds(strata, spec.folds, random));
  }
}

function repeated(count: number, draw: () => Fold[]): Split {
  const folds = range(count).flatMap((repeat) =>
    draw().map((fold) => (count === 1 ? fold : { ...fold, name: `${fold.name}, repeat ${repeat + 1}` })),
  );
  return { unseen: 'walk', folds, notes: [] };
}

function byLargestGroup(walks: readonly Walk[], foldCount: number | undefined, random: Random): Split {
  const { by, groups } = groupingOf(walks);
  const folds =
    by === 'walk'
      ? stratifiedFolds(walks.map(stratumOf), foldCount ?? evenFoldCount(walks), random)
      : groupFolds(groups, foldCount ?? boundedFoldCount(groups), random);
  if (by === 'volunteer') return { unseen: by, folds, notes: [] };
  const cause = volunteersOf(walks).length ? 'There is only one volunteer' : 'These walks name no volunteer';
  const note = `${cause}, so the score is on unseen ${by}s. Expect less on someone new.`;
  return { unseen: by, folds, notes: [note] };
}

function byRoom(walks: readonly Walk[], random: Random): Split {
  const rooms = roomsOf(walks);
  if (rooms.length < 2) {
    throw new Failure(
      'bad-input',
      `A split by room needs two rooms, and all of these walks are from “${rooms[0]}”.`,
      'Pool the rooms, or choose another split.',
    );
  }
  const groups = walks.map((walk) => walk.room);
  return { unseen: 'room', folds: groupFolds(groups, boundedFoldCount(groups), random), notes: [] };
}

function boundedFoldCount(groups: readonly string[]): number {
  return new Set(groups).size > MOST_SINGLE_GROUPS ? SHARED_FOLDS : MOST_SINGLE_GROUPS;
}

/** With more folds than a label has walks, the tested label would always be the rarest in training. */
function evenFoldCount(walks: readonly Walk[]): number {
  const sizes = [...Map.groupBy(walks, (walk) => walk.label).values()].map(({ length }) => length);
  return Math.min(SHARED_FOLDS, Math.max(...sizes));
}

function unlearnableNotes(walks: readonly Walk[], folds: readonly Fold[]): string[] {
  const stranded = new Set<Walk>();
  for (const { train, test } of folds) {
    const learnt = new Set(train.map((row) => walks[row]!.label));
    for (const row of test) if (!learnt.has(walks[row]!.label)) stranded.add(walks[row]!);
  }
  if (stranded.size === 0) return [];
  const labels = listed(orderedLabels([...stranded].map((walk) => walk.label)));
  return [
    `${counted(stranded.size, 'walk')} labelled ${labels} had no other walk of that label to learn from when tested, and could only be wrong.`,
  ];
}
