import type { TensorInfo } from '@tensorflow/tfjs-core';
import type { Wasm } from './wasm-backend.ts';

/** Tiles stay in the processor's cache, and keep the wasm heap, which never shrinks, small. */
const TILE_SIDE = 256;
const TILE_DEPTH = 1024;
const GATHERED_COLUMNS = 32;

/** A matrix whose entry (r, c) is `values()[r * rowStep + c * columnStep]`, so that transposing is free. */
export interface Strided {
  rows: number;
  columns: number;
  rowStep: number;
  columnStep: number;
  /** Asked for at each use, since a view of the wasm heap is void once the heap has grown. */
  values(): Float32Array;
}

type Span = [start: number, size: number];

export function rowMajor(rows: number, columns: number, values: () => Float32Array): Strided {
  return { rows, columns, rowStep: columns, columnStep: 1, values };
}

export function flipped({ rows, columns, rowStep, columnStep, values }: Strided): Strided {
  return { rows: columns, columns: rows, rowStep: columnStep, columnStep: rowStep, values };
}

/** Adds a × b to `total`. With `lowerHalf`, tiles wholly above the diagonal are skipped. */
export function addProduct(
  wasm: Wasm,
  total: Strided,
  a: Strided,
  b: Strided,
  { lowerHalf = false } = {},
): void {
  // The kernel repacks its right operand, slowly, so that had better be the smaller.
  if (b.columns > a.rows) {
    addProduct(wasm, flipped(total), flipped(b), flipped(a));
    return;
  }
  // Smaller tiles follow the diagonal more closely.
  const side = lowerHalf ? TILE_SIDE / 2 : TILE_SIDE;
  for (const depth of spans(a.columns, TILE_DEPTH)) {
    const rights = spans(b.columns, side).map((columns) => ({
      columns,
      tile: tileOf(wasm, b, depth, columns),
    }));
    for (const rows of spans(a.rows, side)) {
      const left = tileOf(wasm, a, rows, depth);
      for (const { columns, tile } of rights) {
        if (lowerHalf && columns[0] > rows[0]) break;
        const part = wasm.matMul(left, tile);
        addTile(total, wasm.floats(part), rows, columns);
        wasm.heap.disposeData(part.dataId);
      }
      wasm.heap.disposeData(left.dataId);
    }
    for (const { tile } of rights) wasm.heap.disposeData(tile.dataId);
  }
}

function spans(length: number, step: number): Span[] {
  return Array.from({ length: Math.ceil(length / step) }, (_, at) => [
    at * step,
    Math.min(step, length - at * step),
  ]);
}

function tileOf(wasm: Wasm, source: Strided, [row, rows]: Span, [column, columns]: Span): TensorInfo {
  const tile = wasm.heap.makeOutput([rows, columns], 'float32');
  const target = wasm.floats(tile);
  const { rowStep, columnStep } = source;
  const values = source.values().subarray(row * rowStep + column * columnStep);
  if (columnStep === 1) {
    for (let r = 0; r < rows; r++)
      target.set(values.subarray(r * rowStep, r * rowStep + columns), r * columns);
  } else {
    gather(target, values, columns, rowStep, columnStep);
  }
  return tile;
}

/** A few columns at a time, so that the cache lines being read are still there for the next row. */
function gather(
  target: Float32Array,
  values: Float32Array,
  columns: number,
  rowStep: number,
  columnStep: number,
): void {
  const rows = target.length / columns;
  for (let first = 0; first < columns; first += GATHERED_COLUMNS) {
    const count = Math.min(GATHERED_COLUMNS, columns - first);
    for (let r = 0; r < rows; r++) {
      let from = r * rowStep + first * columnStep;
      for (let to = r * columns + first, end = to + count; to < end; to++, from += columnStep)
        target[to] = values[from]!;
    }
  }
}

function addTile(total: Strided, tile: Float32Array, [row, rows]: Span, [column, columns]: Span): void {
  const { rowStep, columnStep } = total;
  const values = total.values();
  for (let r = 0; r < rows; r++) {
    const start = (row + r) * rowStep + column * columnStep;
    for (let c = 0; c < columns; c++) values[start + c * columnStep]! += tile[r * columns + c]!;
  }
}
