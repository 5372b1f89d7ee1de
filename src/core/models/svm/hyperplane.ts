import { type Matrix, rowOf } from '../../math/matrix.ts';
import { GuidedSvm } from './guided-svm.ts';

/**
 * The kernel is scaled until its largest entry is this, and the cost by the inverse, which leaves the
 * solution alone. Unscaled, every step on raw amplitudes is so short that ml-svm drops it.
 */
const LARGEST_ENTRY = 1e-9;
/** Outweighs the Gram matrix's rounding, and keeps two identical walks a step apart. */
const RIDGE = 1e-6;

interface Hyperplane {
  weights: Float64Array;
  bias: number;
  converged: boolean;
}

/** The linear SVM between the `rows` whose sign is 1 and those whose sign is −1. */
export function separate(
  { features, gram }: { features: Matrix; gram: Matrix },
  rows: readonly number[],
  signs: readonly number[],
  cost: number,
): Hyperplane {
  const largest = rows.reduce((most, row) => Math.max(most, gram.values[row * gram.columns + row]!), 0);
  const scale = LARGEST_ENTRY / (largest || 1);
  const solver = new GuidedSvm(scaledKernel(gram, rows, scale), signs, cost / scale);
  const { coefficients, bias, converged } = solver.solve();
  const weights = new Float64Array(features.columns);
  for (const [point, row] of rows.entries()) {
    if (coefficients[point] !== 0) addScaled(weights, rowOf(features, row), coefficients[point]! * scale);
  }
  return { weights, bias, converged };
}

function scaledKernel(gram: Matrix, rows: readonly number[], scale: number): Float64Array[] {
  const size = rows.length;
  const entries = new Float64Array(size * size);
  return rows.map((row, point) => {
    const products = rowOf(gram, row);
    const scaled = entries.subarray(point * size, (point + 1) * size);
    for (let other = 0; other < size; other++) scaled[other] = products[rows[other]!]! * scale;
    scaled[point]! += RIDGE * LARGEST_ENTRY;
    return scaled;
  });
}

function addScaled(total: Float64Array, values: Float32Array, factor: number): void {
  for (let at = 0; at < total.length; at++) total[at]! += factor * values[at]!;
}
