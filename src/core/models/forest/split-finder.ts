import type { Random } from '../../math/random.ts';
import { range } from '../../math/statistics.ts';
import type { Ranks } from './ranks.ts';

/** Rows at or below `threshold`, which are those ranked up to `lastRank`, go left. */
export interface Split {
  feature: number;
  threshold: number;
  lastRank: number;
}

/** The walks that one tree grows from. Both arrays are by row. */
export interface Sample {
  classes: Int32Array;
  /** How many times the bootstrap drew it. */
  draws: Int32Array;
}

/** Finds the split with the least Gini impurity among √features features, drawn afresh for each node. */
export class SplitFinder {
  readonly #ranks: Ranks;
  readonly #random: Random;
  readonly #features: Int32Array;
  /** A bit for each rank in the node: reading the bits back sorts the node without comparing anything. */
  readonly #present: Int32Array;
  readonly #memberOfRank: Int32Array;
  readonly #left: Int32Array;
  #best: Split | null = null;
  #bestPurity = 0;

  constructor(ranks: Ranks, classCount: number, random: Random) {
    this.#ranks = ranks;
    this.#random = random;
    this.#features = Int32Array.from(range(ranks.features));
    this.#present = new Int32Array(Math.ceil(ranks.rows / 32));
    this.#memberOfRank = new Int32Array(ranks.rows);
    this.#left = new Int32Array(classCount);
  }

  /** `counts` is the node's draws of each class. Null means that no feature tells its rows apart. */
  find(rows: Int32Array, counts: Int32Array, sample: Sample): Split | null {
    const features = this.#features;
    const wanted = Math.floor(Math.sqrt(features.length));
    this.#best = null;
    this.#bestPurity = 0;
    for (let drawn = 0; drawn < features.length && (drawn < wanted || !this.#best); drawn++) {
      const pick = drawn + this.#random.below(features.length - drawn);
      const feature = features[pick]!;
      features[pick] = features[drawn]!;
      features[drawn] = feature;
      this.#mark(feature, rows);
      this.#sweep(feature, counts, sample);
    }
    return this.#best;
  }

  #mark(feature: number, rows: Int32Array): void {
    const { rankOfRow } = this.#ranks;
    const start = feature * this.#ranks.rows;
    const present = this.#present;
    const memberOfRank = this.#memberOfRank;
    for (let at = 0; at < rows.length; at++) {
      const row = rows[at]!;
      const rank = rankOfRow[start + row]!;
      present[rank >> 5]! |= 1 << rank;
      memberOfRank[rank] = row;
    }
  }

  /** Moves the rows left one by one. Purity is each side's squared class counts over its size, summed. */
  #sweep(feature: number, counts: Int32Array, { classes, draws }: Sample): void {
    const present = this.#present;
    const memberOfRank = this.#memberOfRank;
    const left = this.#left;
    let leftSize = 0;
    let leftSquares = 0;
    let rightSize = 0;
    let rightSquares = 0;
    for (let kind = 0; kind < counts.length; kind++) {
      left[kind] = 0;
      rightSize += counts[kind]!;
      rightSquares += counts[kind]! * counts[kind]!;
    }
    let lastRank = 0;
    for (let word = 0; word < present.length; word++) {
      for (let bits = present[word]!; bits !== 0; bits &= bits - 1) {
        const rank = 32 * word + 31 - Math.clz32(bits & -bits);
        const scaledPurity = leftSquares * rightSize + rightSquares * leftSize;
        if (scaledPurity > this.#bestPurity * leftSize * rightSize) {
          this.#offer(feature, lastRank, rank, scaledPurity / (leftSize * rightSize));
        }
        const row = memberOfRank[rank]!;
        const kind = classes[row]!;
        const moved = draws[row]!;
        const before = left[kind]!;
        leftSquares += moved * (2 * before + moved);
        rightSquares -= moved * (2 * (counts[kind]! - before) - moved);
        left[kind] = before + moved;
        leftSize += moved;
        rightSize -= moved;
        lastRank = rank;
      }
      present[word] = 0;
    }
  }

  #offer(feature: number, lastRank: number, nextRank: number, purity: number): void {
    const { rows, valueOfRank } = this.#ranks;
    const below = valueOfRank[feature * rows + lastRank]!;
    const above = valueOfRank[feature * rows + nextRank]!;
    if (below === above) return;
    this.#best = { feature, lastRank, threshold: (below + above) / 2 };
    this.#bestPurity = purity;
  }
}
