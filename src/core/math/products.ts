import type { Matrix } from './matrix.ts';

/** a × bᵀ: every row of `a` against every row of `b`, on tfjs's SIMD kernels. */
export async function dotProducts(a: Matrix, b: Matrix = a): Promise<Matrix> {
  const tf = await import('@tensorflow/tfjs-core');
  await import('@tensorflow/tfjs-backend-wasm');
  await tf.setBackend('wasm');
  const values = tf.tidy(() => {
    const left = tf.tensor2d(a.values, [a.rows, a.columns]);
    const right = b === a ? left : tf.tensor2d(b.values, [b.rows, b.columns]);
    // wasm's matMul leaves its fast path when given a transpose flag.
    return tf.matMul(left, tf.transpose(right)).dataSync<'float32'>();
  });
  return { rows: a.rows, columns: b.rows, values };
}
