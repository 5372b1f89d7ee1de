import type { Random } from '../math/random.ts';
import { range } from '../math/statistics.ts';
import { byName } from '../words.ts';

/** Positions in whatever list was divided, ascending. No position is on both sides. */
export interface Fold {
  name: string;
  train: number[];
  test: number[];
}

/** Tests on the positions that `isTested` picks, and trains on the rest. */
export function foldWhere(name: string, size: number, isTested: (position: number) => boolean): Fold {
  const fold: Fold = { name, train: [], test: [] };
  for (let position = 0; position < size; position++) {
    (isTested(position) ? fold.test : fold.train).push(position);
  }
  return fold;
}

/** At most `count` folds that test each position once, with every stratum spread evenly over them. */
export function stratifiedFolds(strata: readonly string[], count: number, random: Random): Fold[] {
  const ranks = ranksByStratum(strata, random);
  return range(Math.min(count, strata.length)).map((fold) =>
    foldWhere(`Fold ${fold + 1}`, strata.length, (position) => ranks[position]! % count === fold),
  );
}

/** One fold that trains on `trainShare` of each stratum, to the nearest position. */
export function stratifiedHoldOut(strata: readonly string[], trainShare: number, random: Random): Fold {
  const size = strata.length;
  const tested = size - Math.max(1, Math.floor(size * trainShare + 1e-9));
  const ranks = ranksByStratum(strata, random);
  const offset = random.below(size);
  // Evenly spaced ranks, which are exactly `tested` in number.
  return foldWhere('Held out', size, (position) => (ranks[position]! * tested + offset) % size < tested);
}

/** A fold for each group or, with more groups than `count`, that many folds of whole groups. */
export function groupFolds(groups: readonly string[], count: number, random: Random): Fold[] {
  const names = [...new Set(groups)].sort(byName);
  const dealt = names.length > count ? random.shuffled(names) : names;
  return range(Math.min(count, names.length)).map((fold) => {
    const held = new Set(dealt.filter((_, index) => index % count === fold));
    const name = held.size === 1 ? dealt[fold]! : `Fold ${fold + 1}`;
    return foldWhere(name, groups.length, (position) => held.has(groups[position]!));
  });
}

/** Each position's place in a queue that is sorted by stratum and shuffled within each. */
function ranksByStratum(strata: readonly string[], random: Random): Int32Array {
  const members = Map.groupBy(random.shuffled(range(strata.length)), (position) => strata[position]!);
  const queue = [...members.keys()].sort().flatMap((stratum) => members.get(stratum)!);
  const ranks = new Int32Array(strata.length);
  for (const [rank, position] of queue.entries()) ranks[position] = rank;
  return ranks;
}
