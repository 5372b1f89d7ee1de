import '@tensorflow/tfjs-backend-cpu';
import * as tf from '@tensorflow/tfjs-core';
import { describe, expect, it } from 'vitest';
import { rowOf, zeroMatrix } from '../../../src/core/math/matrix.ts';
import { dotProducts } from '../../../src/core/math/products.ts';
import { seededRandom } from '../../../src/core/math/random.ts';
import { loadWasm } from '../../../src/core/math/wasm-backend.ts';

const random = seededRandom(1);

/** Of small whole numbers, whose products are exact in any order. */
function matrix(rows, columns) {
  const result = zeroMatrix(rows, columns);
  return { ...result, values: result.values.map(() => random.below(7) - 3) };
}

function plainProducts(a, b) {
  const { values } = zeroMatrix(a.rows, b.rows);
  return values.map((_, at) => {
    const other = rowOf(b, at % b.rows);
    return rowOf(a, Math.floor(at / b.rows)).reduce(
      (total, value, column) => total + value * other[column],
      0,
    );
  });
}

describe('dotProducts', () => {
  it('leaves the current backend as it was', async () => {
    await tf.setBackend('cpu');
    await dotProducts(matrix(2, 3));
    expect(tf.getBackend()).toBe('cpu');
  });

  it.each([
    [1, 1, 1],
    [0, 4, 3],
    [3, 2, 0],
    [131, 5, 1030],
    [5, 131, 1030],
    [130, 257, 9],
  ])('multiplies %i rows by %i rows of %i', async (rowsOfA, rowsOfB, columns) => {
    const [a, b] = [matrix(rowsOfA, columns), matrix(rowsOfB, columns)];
    expect(await dotProducts(a, b)).toEqual({ rows: rowsOfA, columns: rowsOfB, values: plainProducts(a, b) });
  });

  it('fills both halves of a Gram matrix, and frees its tiles', async () => {
    const a = matrix(260, 20);
    expect((await dotProducts(a)).values).toEqual(plainProducts(a, a));
    expect((await loadWasm()).heap.numDataIds()).toBe(0);
  });
});
