import { Matrix as Dense, EigenvalueDecomposition } from 'ml-matrix';
import { type Matrix, rowOf, stackRows, transposed, zeroMatrix } from '../math/matrix.ts';
import { dotProducts } from '../math/products.ts';
import { range } from '../math/statistics.ts';
import { dot } from '../math/symmetric.ts';

const COMPONENTS = 32;
/** Half way to white: faint components are heard, but noise is not raised to the level of motion. */
const WHITENING = 0.25;

/** Who leads whom, which tells the direction; then who moves together, which tells the place. */
const BLOCKS = [
  ...[1, 2, 4, 8].map((lag) => ({ lag, sign: -1 })),
  ...[0, 2].map((lag) => ({ lag, sign: 1 })),
];

/** The main ways in which the channels vary. Products of these are far fewer than of channels. */
export async function principalAxes(glimpses: readonly Matrix[]): Promise<Float32Array[]> {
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
  return range(rows)
    .slice(-COMPONENTS)
    .map((axis) => {
      const scale = Math.max(realEigenvalues[axis]!, floor) ** -WHITENING;
      return Float32Array.from(eigenvectorMatrix.getColumn(axis), (value) => value * scale);
    });
}

export function glimpseFeatures(glimpse: Matrix, axes: readonly Float32Array[]): Float32Array {
  const ticks = unitTicks(glimpse);
  const components = zeroMatrix(axes.length, ticks.length);
  for (const [index, axis] of axes.entries()) {
    for (let t = 0; t < ticks.length; t++) components.values[index * ticks.length + t] = dot(axis, ticks[t]!);
  }
  const size = (axes.length * (axes.length + 1)) / 2;
  const features = new Float32Array(size * BLOCKS.length);
  for (const [index, { lag, sign }] of BLOCKS.entries()) {
    const block = features.subarray(index * size, (index + 1) * size);
    writeLagProducts(components, lag, sign, block);
    scaleToUnit(block);
  }
  return features;
}

/** For each pair of components, a later × b now, plus `sign` times b later × a now. */
function writeLagProducts({ columns, values }: Matrix, lag: number, sign: number, block: Float32Array): void {
  for (let a = 0, at = 0; a < values.length; a += columns) {
    for (let b = a; b < values.length; b += columns) {
      let forward = 0;
      let backward = 0;
      for (let t = 0; t + lag < columns; t++) {
        forward += values[a + t + lag]! * values[b + t]!;
        backward += values[b + t + lag]! * values[a + t]!;
      }
      block[at++] = forward + sign * backward;
    }
  }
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
