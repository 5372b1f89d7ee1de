import type { Matrix } from '../../math/matrix.ts';

/** Each feature sorted once, so that no tree has to sort. The arrays are [feature][row] or [feature][rank]. */
export interface Ranks {
  rows: number;
  features: number;
  /** Equal values get neighbouring ranks. */
  rankOfRow: Uint16Array | Uint32Array;
  valueOfRank: Float32Array;
}

export function ranksOf({ rows, columns, values }: Matrix): Ranks {
  // Growing trees is mostly waiting for these, so the smaller the better.
  const rankOfRow = new (rows <= 2 ** 16 ? Uint16Array : Uint32Array)(rows * columns);
  const valueOfRank = new Float32Array(rows * columns);
  const tiesSeen = new Int32Array(rows);
  for (let feature = 0; feature < columns; feature++) {
    const sorted = valueOfRank.subarray(feature * rows, (feature + 1) * rows);
    for (let row = 0; row < rows; row++) sorted[row] = values[row * columns + feature]!;
    sorted.sort();
    tiesSeen.fill(0);
    for (let row = 0; row < rows; row++) {
      const first = firstAtLeast(sorted, values[row * columns + feature]!);
      rankOfRow[feature * rows + row] = first + tiesSeen[first]!++;
    }
  }
  return { rows, features: columns, rankOfRow, valueOfRank };
}

function firstAtLeast(sorted: Float32Array, value: number): number {
  let first = 0;
  for (let span = sorted.length; span > 1; span -= span >> 1) {
    first += (span >> 1) * Number(sorted[first + (span >> 1) - 1]! < value);
  }
  return first;
}
