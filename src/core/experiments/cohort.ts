import type { Fold } from '../evaluation/folds.ts';
import { groupingOf } from '../evaluation/groups.ts';
import { type SplitSpec, splitSpec, splitWalks, whyUntestable } from '../evaluation/splits.ts';
import { seededRandom } from '../math/random.ts';
import { range } from '../math/statistics.ts';
import type { Walk } from '../walks/walk.ts';
import type { Condition, HonestCheck, Variation } from './trial.ts';

const HONEST_SPLITS: Record<HonestCheck, SplitSpec['kind']> = {
  unseen: 'volunteer',
  shuffled: 'kfold',
  room: 'room',
  noMotion: 'volunteer',
};

/** The walks of one room, or of all rooms, as rows of a run's walks. */
export class Cohort {
  readonly room: number | null;
  readonly walks: Walk[];
  /** Each volunteer's rows, their share of the empty takes included, by the row of their first walk. */
  readonly people: Map<number, number[]>;
  readonly #all: readonly Walk[];
  readonly #rows: number[];

  constructor(all: readonly Walk[], room: number | null) {
    this.room = room;
    this.#all = all;
    this.#rows = range(all.length).filter((row) => room === null || all[row]!.room === all[room]!.room);
    this.walks = this.#walksAt(this.#rows);
    const { by, groups } = groupingOf(this.walks);
    const shares = Map.groupBy(this.#rows, (_, index) => (by === 'volunteer' ? groups[index] : ''));
    this.people = new Map(
      [...shares.values()].flatMap((rows) => {
        const first = rows.find((row) => all[row]!.volunteer !== null);
        return first === undefined ? [] : [[first, rows]];
      }),
    );
  }

  /** Over the run's rows; none where the walks are too few to test on. */
  folds(variation: Variation, seed: number): Fold[] {
    const rows = this.#rowsFor(variation, seed);
    const walks = this.#walksAt(rows);
    if (whyUntestable(walks)) return [];
    const inRun = (positions: number[]): number[] => positions.map((position) => rows[position]!);
    return splitWalks(walks, splitFor(variation), seed).folds.map(({ name, train, test }) => ({
      name,
      train: inRun(train),
      test: inRun(test),
    }));
  }

  #rowsFor({ experiment, at }: Variation, seed: number): number[] {
    if (experiment === 'volunteers') return this.people.get(at)!;
    if (experiment !== 'growth') return this.#rows;
    // One order for each seed, so that each step adds to the people of the last.
    const joined = seededRandom(seed)
      .shuffled([...this.people.values()])
      .slice(0, at);
    return joined.flat().sort((a, b) => a - b);
  }

  #walksAt(rows: readonly number[]): Walk[] {
    return rows.map((row) => this.#all[row]!);
  }
}

/** Each room's cohort, then that of them all if there are several. */
export function cohortsOf(walks: readonly Walk[]): Map<Condition['room'], Cohort> {
  const firsts = [...Map.groupBy(walks.keys(), (row) => walks[row]!.room).values()].map((rows) => rows[0]!);
  const rooms = firsts.length > 1 ? [...firsts, null] : firsts;
  return new Map(rooms.map((room) => [room, new Cohort(walks, room)]));
}

function splitFor({ experiment, at }: Variation): SplitSpec {
  if (experiment === 'honest') return splitSpec.parse({ kind: HONEST_SPLITS[at] });
  return splitSpec.parse({ kind: 'random', ...(experiment === 'share' && { trainShare: at }) });
}
