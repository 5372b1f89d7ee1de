import { rowProducts } from './byte-rows.ts';
import { range } from './statistics.ts';
import { dot, entryOf, inverseOf, type Symmetric, times } from './symmetric.ts';

export interface RidgeOptions {
  penalty: number;
  /** 1 to fit an intercept, as a feature that is 1 in every row; 0 for none. */
  constant: 0 | 1;
}

/** A few hundred byte rows, ready for ridge regression on any of them and on any targets. */
export interface RidgeBlock extends RidgeOptions {
  rows: readonly Int8Array[];
  /** Of the rows' Gram matrix with the penalty on its diagonal. */
  inverse: Symmetric;
}

/** `start` is a block of the first of these rows, whose work is then not done again. */
export async function ridgeBlock(
  rows: readonly Int8Array[],
  { penalty, constant }: RidgeOptions,
  start?: RidgeBlock,
): Promise<RidgeBlock> {
  const known = start?.rows.length ?? 0;
  const { columns, values } = await rowProducts(rows, known ? rows.slice(known) : rows);
  const entry = (row: number, column: number): number =>
    values[column * columns + row - known]! + constant + (row === column ? penalty : 0);
  return { penalty, constant, rows, inverse: inverseOf(rows.length, entry, start?.inverse) };
}

interface BlockSolution {
  /** The weights are the sum of the training rows, each times its coefficient. */
  coefficients: Float64Array;
  /** What those weights give for every row of the block. */
  scores: Float64Array;
}

/**
 * Ridge regression on some of a block's rows. The others are taken out of the inverse by its Schur
 * complement, so the result is exactly that of a block which never held them.
 */
export class BlockSolver {
  readonly block: RidgeBlock;
  /** Positions in the block. Targets and coefficients are in this order. */
  readonly trained: readonly number[];
  readonly #heldOut: number[];
  readonly #heldOutInverse: Symmetric;

  constructor(block: RidgeBlock, trained: readonly number[]) {
    const inTraining = new Set(trained);
    const heldOut = range(block.rows.length).filter((position) => !inTraining.has(position));
    this.block = block;
    this.trained = trained;
    this.#heldOut = heldOut;
    this.#heldOutInverse = inverseOf(heldOut.length, (a, b) =>
      entryOf(block.inverse, heldOut[a]!, heldOut[b]!),
    );
  }

  solve(targets: Float64Array): BlockSolution {
    const { inverse, penalty } = this.block;
    const scores = new Float64Array(inverse.size);
    for (const [index, position] of this.trained.entries()) scores[position] = targets[index]!;
    // The targets under which the held-out rows get no coefficient are what the others predict for them.
    const predicted = times(this.#heldOutInverse, picked(times(inverse, scores), this.#heldOut));
    for (const [index, position] of this.#heldOut.entries()) scores[position] = -predicted[index]!;
    const coefficients = picked(times(inverse, scores), this.trained);
    for (const [index, position] of this.trained.entries())
      scores[position]! -= penalty * coefficients[index]!;
    return { coefficients, scores };
  }

  /**
   * For each set of targets, each training row's score from a fit without its group. `groups` share out
   * the indexes into `trained`.
   */
  scoresWithout(groups: readonly (readonly number[])[], targetSets: readonly Float64Array[]): Float64Array[] {
    const coefficients = targetSets.map((targets) => this.solve(targets).coefficients);
    const scores = targetSets.map((targets) => targets.slice());
    for (const group of groups) {
      const toErrors = this.#errorsFromCoefficients(group.map((index) => this.trained[index]!));
      for (const [set, values] of scores.entries()) {
        const errors = times(toErrors, picked(coefficients[set]!, group));
        for (const [member, index] of group.entries()) values[index]! -= errors[member]!;
      }
    }
    return scores;
  }

  #errorsFromCoefficients(positions: readonly number[]): Symmetric {
    const { inverse } = this.block;
    const ties = positions.map((position) => partOfRow(inverse, position, this.#heldOut));
    const pulls = ties.map((tie) => times(this.#heldOutInverse, tie));
    return inverseOf(
      positions.length,
      (a, b) => entryOf(inverse, positions[a]!, positions[b]!) - dot(ties[a]!, pulls[b]!),
    );
  }
}

function picked(values: Float64Array, indexes: readonly number[]): Float64Array {
  const result = new Float64Array(indexes.length);
  for (let i = 0; i < indexes.length; i++) result[i] = values[indexes[i]!]!;
  return result;
}

function partOfRow(matrix: Symmetric, row: number, columns: readonly number[]): Float64Array {
  const result = new Float64Array(columns.length);
  for (let i = 0; i < columns.length; i++) result[i] = entryOf(matrix, row, columns[i]!);
  return result;
}
