import type { BatchMatMulAttrs, TensorInfo } from '@tensorflow/tfjs-core';
import { range } from '../../math/statistics.ts';
import { addProduct, flipped, rowMajor, type Strided } from '../../math/tiled-product.ts';
import type { Wasm } from '../../math/wasm-backend.ts';
import { type Kernel, zeros } from './wasm-kernel.ts';

/**
 * A dense layer's three products. In the two for its gradients, about half the units are off for the whole
 * batch, so their columns of errors are zero and are left out.
 */
export const denseProduct: Kernel<'a' | 'b', BatchMatMulAttrs> = (
  wasm,
  { a, b },
  { transposeA, transposeB },
) => {
  if (a.rank !== 2 || b.rank !== 2 || (transposeA && transposeB)) return null;
  if (transposeA) return weightGradient(wasm, a, b);
  return transposeB ? inputGradient(wasm, a, b) : product(wasm, viewOf(wasm, a), viewOf(wasm, b));
};

function weightGradient(wasm: Wasm, inputs: TensorInfo, errors: TensorInfo): TensorInfo {
  const active = activeColumns(wasm, errors);
  const activeErrors = keepColumns(wasm, errors, active);
  const narrow = product(wasm, flipped(viewOf(wasm, inputs)), viewOf(wasm, activeErrors));
  const gradient = spreadColumns(wasm, narrow, active, errors.shape[1]!);
  for (const { dataId } of [activeErrors, narrow]) wasm.heap.disposeData(dataId);
  return gradient;
}

function inputGradient(wasm: Wasm, errors: TensorInfo, weights: TensorInfo): TensorInfo {
  const active = activeColumns(wasm, errors);
  const activeErrors = keepColumns(wasm, errors, active);
  const activeWeights = keepColumns(wasm, weights, active);
  const gradient = product(wasm, viewOf(wasm, activeErrors), flipped(viewOf(wasm, activeWeights)));
  for (const { dataId } of [activeErrors, activeWeights]) wasm.heap.disposeData(dataId);
  return gradient;
}

function viewOf(wasm: Wasm, matrix: TensorInfo): Strided {
  return rowMajor(matrix.shape[0]!, matrix.shape[1]!, () => wasm.floats(matrix));
}

function product(wasm: Wasm, a: Strided, b: Strided): TensorInfo {
  const result = zeros(wasm, [a.rows, b.columns]);
  addProduct(wasm, viewOf(wasm, result), a, b);
  return result;
}

function activeColumns(wasm: Wasm, matrix: TensorInfo): Int32Array {
  const { rows, columns } = viewOf(wasm, matrix);
  const [values, everyRow] = [wasm.floats(matrix), range(rows)];
  return new Int32Array(
    range(columns).filter((column) => everyRow.some((row) => values[row * columns + column] !== 0)),
  );
}

function keepColumns(wasm: Wasm, wide: TensorInfo, kept: Int32Array): TensorInfo {
  const { rows, columns } = viewOf(wasm, wide);
  const narrow = wasm.heap.makeOutput([rows, kept.length], 'float32');
  const [from, to] = [wasm.floats(wide), wasm.floats(narrow)];
  for (let start = 0, next = 0; start < from.length; start += columns) {
    for (let at = 0; at < kept.length; at++) to[next++] = from[start + kept[at]!]!;
  }
  return narrow;
}

function spreadColumns(wasm: Wasm, narrow: TensorInfo, kept: Int32Array, columns: number): TensorInfo {
  const rows = narrow.shape[0]!;
  const wide = zeros(wasm, [rows, columns]);
  const [from, to] = [wasm.floats(narrow), wasm.floats(wide)];
  for (let start = 0, next = 0; start < to.length; start += columns) {
    for (let at = 0; at < kept.length; at++) to[start + kept[at]!] = from[next++]!;
  }
  return wide;
}
