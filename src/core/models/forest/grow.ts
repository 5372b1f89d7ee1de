import { seededRandom } from '../../math/random.ts';
import { sum } from '../../math/statistics.ts';
import type { Training } from '../paper/classifier.ts';
import type { ForestSettings } from '../paper/settings.ts';
import type { Ranks } from './ranks.ts';
import { type Sample, type Split, SplitFinder } from './split-finder.ts';

export const LEAF = -1;

/** Every tree's nodes, each followed at once by its left branch. */
export type Forest = {
  roots: Int32Array;
  /** By node: what it tests, or `LEAF`. */
  features: Int32Array;
  thresholds: Float64Array;
  /** By node: its right branch, or where a leaf's entries start in `shares`. */
  links: Int32Array;
  /** [leaf][class]. */
  shares: Float32Array;
};

export function growForest(
  ranks: Ranks,
  { rows, classes, classCount, seed }: Training,
  { trees, maxDepth }: ForestSettings,
  onTree: (done: number) => void,
): Forest {
  const random = seededRandom(seed);
  const finder = new SplitFinder(ranks, classCount, random);
  const sample: Sample = { classes: new Int32Array(ranks.rows), draws: new Int32Array(ranks.rows) };
  for (const [at, row] of rows.entries()) sample.classes[row] = classes[at]!;
  const { roots, features, thresholds, links, shares } = noNodes();

  const growNode = (members: Int32Array, depth: number): void => {
    const counts = new Int32Array(classCount);
    for (const row of members) counts[sample.classes[row]!]! += sample.draws[row]!;
    const size = sum(counts);
    const split = depth < maxDepth && !counts.includes(size) ? finder.find(members, counts, sample) : null;
    const node = features.push(split?.feature ?? LEAF) - 1;
    thresholds.push(split?.threshold ?? 0);
    links.push(shares.length);
    if (!split) {
      for (const count of counts) shares.push(count / size);
      return;
    }
    const leftCount = partition(members, ranks, split);
    growNode(members.subarray(0, leftCount), depth + 1);
    links[node] = features.length;
    growNode(members.subarray(leftCount), depth + 1);
  };

  while (roots.length < trees) {
    sample.draws.fill(0);
    for (const _ of rows) sample.draws[rows[random.below(rows.length)]!]!++;
    roots.push(features.length);
    growNode(new Int32Array(rows.filter((row) => sample.draws[row])), 0);
    onTree(roots.length);
  }
  return {
    roots: new Int32Array(roots),
    features: new Int32Array(features),
    thresholds: new Float64Array(thresholds),
    links: new Int32Array(links),
    shares: new Float32Array(shares),
  };
}

/** Moves the rows that go left to the front, and counts them. */
function partition(members: Int32Array, { rows, rankOfRow }: Ranks, { feature, lastRank }: Split): number {
  let leftCount = 0;
  for (let at = 0; at < members.length; at++) {
    const row = members[at]!;
    if (rankOfRow[feature * rows + row]! > lastRank) continue;
    members[at] = members[leftCount]!;
    members[leftCount++] = row;
  }
  return leftCount;
}

function noNodes(): Record<keyof Forest, number[]> {
  return { roots: [], features: [], thresholds: [], links: [], shares: [] };
}
