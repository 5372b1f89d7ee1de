import { type Matrix, zeroMatrix } from './matrix.ts';
import { addProduct, flipped, rowMajor, type Strided } from './tiled-product.ts';
import { loadWasm } from './wasm-backend.ts';

/** a × bᵀ: every row of `a` against every row of `b`, on tfjs's SIMD kernel. Leave `b` out for half the work. */
export async function dotProducts(a: Matrix, b: Matrix = a): Promise<Matrix> {
  const wasm = await loadWasm();
  const products = zeroMatrix(a.rows, b.rows);
  addProduct(wasm, viewOf(products), viewOf(a), flipped(viewOf(b)), { lowerHalf: b === a });
  if (b === a) mirrorLowerHalf(products);
  return products;
}

function viewOf({ rows, columns, values }: Matrix): Strided {
  return rowMajor(rows, columns, () => values);
}

function mirrorLowerHalf({ rows, values }: Matrix): void {
  for (let row = 1; row < rows; row++) {
    for (let column = 0; column < row; column++) values[column * rows + row] = values[row * rows + column]!;
  }
}
