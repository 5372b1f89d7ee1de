import { type Matrix, rowOf, zeroMatrix } from '../../math/matrix.ts';

/** Each feature's mean and standard deviation over the training rows. */
export type Scaler = { means: Float64Array; deviations: Float64Array };

export function fitScaler(features: Matrix, rows: readonly number[]): Scaler {
  const averageOf = (term: (value: number, column: number) => number): Float64Array => {
    const totals = new Float64Array(features.columns);
    for (const row of rows) {
      const values = rowOf(features, row);
      for (let column = 0; column < values.length; column++) totals[column]! += term(values[column]!, column);
    }
    return totals.map((total) => total / rows.length);
  };
  const means = averageOf((value) => value);
  const variances = averageOf((value, column) => (value - means[column]!) ** 2);
  // A constant feature, such as a dead tone's, is only centred.
  return { means, deviations: variances.map((variance) => (variance > 1e-12 ? Math.sqrt(variance) : 1)) };
}

export function standardised(
  features: Matrix,
  rows: readonly number[],
  { means, deviations }: Scaler,
): Matrix {
  const { columns } = features;
  const result = zeroMatrix(rows.length, columns);
  for (const [at, row] of rows.entries()) {
    for (let column = 0; column < columns; column++) {
      result.values[at * columns + column] =
        (features.values[row * columns + column]! - means[column]!) / deviations[column]!;
    }
  }
  return result;
}
