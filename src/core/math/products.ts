import type { BackendWasm } from '@tensorflow/tfjs-backend-wasm';
import type { KernelFunc, TensorInfo } from '@tensorflow/tfjs-core';
import { type Matrix, transposed, zeroMatrix } from './matrix.ts';
import { wasmBackend } from './wasm-backend.ts';

/** A tile of each operand stays in the processor's cache, and the wasm heap, which never shrinks, small. */
const TILE_ROWS = 128;
const TILE_DEPTH = 512;

interface Tile {
  row: number;
  rows: number;
  column: number;
  columns: number;
}

/** a × bᵀ: every row of `a` against every row of `b`, on tfjs's SIMD kernel. Leave `b` out for half the work. */
export async function dotProducts(a: Matrix, b: Matrix = a): Promise<Matrix> {
  const heap = await wasmBackend();
  const { BatchMatMul, getKernel } = await import('@tensorflow/tfjs-core');
  // The kernel is called directly, so that a network may be using another backend meanwhile.
  const { kernelFunc } = getKernel(BatchMatMul, 'wasm');
  // The second operand is transposed and repacked, so it had better be the smaller.
  return b.rows > a.rows ? transposed(multiply(b, a, heap, kernelFunc)) : multiply(a, b, heap, kernelFunc);
}

function multiply(a: Matrix, b: Matrix, heap: BackendWasm, matMul: KernelFunc): Matrix {
  const products = zeroMatrix(a.rows, b.rows);
  const attrs = { transposeA: false, transposeB: false };
  for (const [column, columns] of spans(a.columns, TILE_DEPTH)) {
    const lefts = spans(a.rows, TILE_ROWS).map(([row, rows]) =>
      copyIn(heap, a, { row, rows, column, columns }),
    );
    for (const [rightTile, [row, rows]] of spans(b.rows, TILE_ROWS).entries()) {
      const right = copyInTransposed(heap, b, { row, rows, column, columns });
      for (let tile = b === a ? rightTile : 0; tile < lefts.length; tile++) {
        const part = matMul({ inputs: { a: lefts[tile]!, b: right }, backend: heap, attrs }) as TensorInfo;
        addTile(products, heap.typedArrayFromHeap(part) as Float32Array, tile * TILE_ROWS, row, rows);
        heap.disposeData(part.dataId);
      }
      heap.disposeData(right.dataId);
    }
    for (const left of lefts) heap.disposeData(left.dataId);
  }
  if (b === a) mirrorLowerHalf(products);
  return products;
}

function spans(length: number, step: number): [start: number, size: number][] {
  return Array.from({ length: Math.ceil(length / step) }, (_, at) => [
    at * step,
    Math.min(step, length - at * step),
  ]);
}

function copyIn(heap: BackendWasm, source: Matrix, { row, rows, column, columns }: Tile): TensorInfo {
  const tile = heap.makeOutput([rows, columns], 'float32');
  const target = heap.typedArrayFromHeap(tile);
  for (let r = 0; r < rows; r++) {
    const start = (row + r) * source.columns + column;
    target.set(source.values.subarray(start, start + columns), r * columns);
  }
  return tile;
}

/** The kernel leaves its fast path when asked to transpose. */
function copyInTransposed(
  heap: BackendWasm,
  source: Matrix,
  { row, rows, column, columns }: Tile,
): TensorInfo {
  const tile = heap.makeOutput([columns, rows], 'float32');
  const target = heap.typedArrayFromHeap(tile);
  const { values } = source;
  for (let r = 0; r < rows; r++) {
    const start = (row + r) * source.columns + column;
    for (let c = 0; c < columns; c++) target[c * rows + r] = values[start + c]!;
  }
  return tile;
}

function addTile(
  { values, columns }: Matrix,
  tile: Float32Array,
  row: number,
  column: number,
  width: number,
): void {
  for (let from = 0, to = row * columns + column; from < tile.length; from += width, to += columns) {
    for (let c = 0; c < width; c++) values[to + c]! += tile[from + c]!;
  }
}

function mirrorLowerHalf({ rows, values }: Matrix): void {
  for (let row = 1; row < rows; row++) {
    for (let column = 0; column < row; column++) values[column * rows + row] = values[row * rows + column]!;
  }
}
