import { type Matrix, rowOf, zeroMatrix } from '../../math/matrix.ts';

const RUN = 10;
/** A sketch is rounded to single precision, so its bound is trusted only this far. */
const SLACK = 0.999;

export interface Neighbour {
  /** An index into the candidate rows. */
  index: number;
  distance: number;
}

/**
 * Each row as sums over runs of neighbouring features. The Manhattan distance between two sketches never
 * exceeds that between their rows, and on smooth series comes close, so it rules most rows out cheaply.
 */
export function sketched(features: Matrix): Matrix {
  const sketches = zeroMatrix(features.rows, Math.floor(features.columns / RUN));
  for (let row = 0; row < features.rows; row++) {
    for (let run = 0; run < sketches.columns; run++) {
      const start = row * features.columns + run * RUN;
      let total = 0;
      for (let at = start; at < start + RUN; at++) total += features.values[at]!;
      sketches.values[row * sketches.columns + run] = total;
    }
  }
  return sketches;
}

export interface Candidates {
  features: Matrix;
  sketches: Matrix;
  rows: readonly number[];
}

/** The `count` candidates nearest to `query` by Manhattan distance, nearest first. */
export function nearest(
  { features, sketches, rows }: Candidates,
  query: Float32Array,
  count: number,
): Neighbour[] {
  const sketch = rowOf(sketched({ rows: 1, columns: query.length, values: query }), 0);
  const bounds = new Float64Array(rows.length);
  for (let index = 0; index < rows.length; index++)
    bounds[index] = SLACK * manhattan(sketch, sketches, rows[index]!);
  const found: Neighbour[] = [];
  const tryUpTo = (highestBound: number): void => {
    for (let index = 0; index < rows.length; index++) {
      if (bounds[index]! > Math.min(highestBound, found[count - 1]?.distance ?? Infinity)) continue;
      bounds[index] = Infinity;
      found.push({ index, distance: manhattan(query, features, rows[index]!) });
      found.sort((a, b) => a.distance - b.distance || a.index - b.index).splice(count);
    }
  };
  // The likeliest go first, to set a tight limit for the rest.
  tryUpTo(bounds.toSorted()[Math.min(2 * count, rows.length - 1)]!);
  tryUpTo(Number.MAX_VALUE);
  return found;
}

function manhattan(query: Float32Array, { values, columns }: Matrix, row: number): number {
  const start = row * columns;
  // Two sums, so that neither addition waits for the other.
  let even = 0;
  let odd = 0;
  let at = 0;
  for (; at + 1 < columns; at += 2) {
    even += Math.abs(query[at]! - values[start + at]!);
    odd += Math.abs(query[at + 1]! - values[start + at + 1]!);
  }
  return even + odd + (at < columns ? Math.abs(query[at]! - values[start + at]!) : 0);
}
