import { type Matrix, rowOf } from '../../math/matrix.ts';
import { range } from '../../math/statistics.ts';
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
  const supports = range(rows.length).filter((point) => coefficients[point] !== 0);
  const weights = weightedSum(
    features,
    supports.map((point) => rows[point]!),
    supports.map((point) => coefficients[point]! * scale),
  );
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

/** Rows go four at a time, which shares the reading and writing of the total. */
function weightedSum(features: Matrix, rows: readonly number[], factors: readonly number[]): Float64Array {
  const total = new Float64Array(features.columns);
  const rowAt = (at: number): Float32Array => rowOf(features, rows[at] ?? 0);
  for (let first = 0; first < rows.length; first += 4) {
    const [a, b, c, d] = [rowAt(first), rowAt(first + 1), rowAt(first + 2), rowAt(first + 3)];
    const ofA = factors[first]!;
    const ofB = factors[first + 1] ?? 0;
    const ofC = factors[first + 2] ?? 0;
    const ofD = factors[first + 3] ?? 0;
    for (let i = 0; i < total.length; i++)
      total[i]! += a[i]! * ofA + b[i]! * ofB + (c[i]! * ofC + d[i]! * ofD);
  }
  return total;
}
