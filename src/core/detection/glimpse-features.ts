import { Matrix as Dense, EigenvalueDecomposition } from 'ml-matrix';
import { type Matrix, rowOf, stackRows, transposed, zeroMatrix } from '../math/matrix.ts';
import { dotProducts } from '../math/products.ts';
import { range } from '../math/statistics.ts';
import { dot } from './activity.ts';
import { GLIMPSE_TICKS } from './glimpse.ts';

const COMPONENTS = 32;
/** Half way to white: faint components are heard, but noise is not raised to the level of motion. */
const WHITENING = 0.25;

/** Who leads whom, which tells the direction; then who moves together, which tells the place. */
const BLOCKS = [
  ...[1, 2, 4, 8].map((lag) => ({ lag, sign: -1 })),
  ...[0, 2].map((lag) => ({ lag, sign: 1 })),
];

/** One row for each of the main ways in which the channels vary. Products of these are far fewer than of channels. */
export async function principalAxes(glimpses: readonly Matrix[]): Promise<Matrix> {
  const ticks = stackRows(glimpses.flatMap(unitTicks));
  const { rows, values } = await dotProducts(transposed(ticks));
  const { realEigenvalues, eigenvectorMatrix } = new EigenvalueDecomposition(
    Dense.from1DArray(rows, rows, values),
    {
      assumeSymmetric: true,
    },
  );
  const floor = 1e-3 * Math.max(...realEigenvalues) || 1;
  // Eigenvalues come in ascending order.
  return stackRows(
    range(rows)
      .slice(-COMPONENTS)
      .map((axis) => {
        const scale = Math.max(realEigenvalues[axis]!, floor) ** -WHITENING;
        return eigenvectorMatrix.getColumn(axis).map((value) => value * scale);
      }),
  );
}

export function glimpseFeatures(glimpse: Matrix, axes: Matrix): Float32Array {
  const components = zeroMatrix(axes.rows, GLIMPSE_TICKS);
  for (const [t, tick] of unitTicks(glimpse).entries()) {
    for (let axis = 0; axis < axes.rows; axis++)
      components.values[axis * GLIMPSE_TICKS + t] = dot(rowOf(axes, axis), tick);
  }
  const { rows, values } = components;
  const size = (rows * (rows + 1)) / 2;
  const features = new Float32Array(size * BLOCKS.length);
  for (const [index, { lag, sign }] of BLOCKS.entries()) {
    const block = features.subarray(index * size, (index + 1) * size);
    let at = 0;
    for (let a = 0; a < values.length; a += GLIMPSE_TICKS) {
      for (let b = a; b < values.length; b += GLIMPSE_TICKS) {
        let total = 0;
        for (let t = 0; t + lag < GLIMPSE_TICKS; t++)
          total += values[a + t + lag]! * values[b + t]! + sign * values[b + t + lag]! * values[a + t]!;
        block[at++] = total;
      }
    }
    scaleToUnit(block);
  }
  return features;
}

/** At equal length, no tick outvotes the others. */
function unitTicks(glimpse: Matrix): Float32Array[] {
  const byTick = transposed(glimpse);
  return range(byTick.rows).map((t) => scaleToUnit(rowOf(byTick, t)));
}

function scaleToUnit(vector: Float32Array): Float32Array {
  const length = Math.sqrt(dot(vector, vector)) || 1;
  for (let i = 0; i < vector.length; i++) vector[i]! /= length;
  return vector;
}
