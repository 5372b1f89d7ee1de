import * as tf from '@tensorflow/tfjs-core';
import type { Wasm } from '../../math/wasm-backend.ts';
import { filterGradient, inputGradient, poolGradient } from './wasm-convolution.ts';
import { denseProduct } from './wasm-dense.ts';
import { type Kernel, zeros } from './wasm-kernel.ts';

/** Gives the wasm backend the one gradient that it lacks for a Conv1D network, and replaces slow kernels. */
export function installKernels(wasm: Wasm): void {
  if (tf.getKernel(tf.Conv2DBackpropFilter, 'wasm')) return;
  install(wasm, tf.Conv2DBackpropFilter, filterGradient);
  install(wasm, tf.Conv2DBackpropInput, inputGradient);
  install(wasm, tf.MaxPoolGrad, poolGradient);
  install(wasm, tf.BatchMatMul, denseProduct);
  install(wasm, tf.Sum, columnSums);
  install(wasm, tf.Identity, shared);
}

function install<Input extends string, Attrs>(
  wasm: Wasm,
  kernelName: string,
  kernel: Kernel<Input, Attrs>,
): void {
  const stock: tf.KernelConfig | undefined = tf.getKernel(kernelName, 'wasm');
  if (stock) tf.unregisterKernel(kernelName, 'wasm');
  tf.registerKernel({
    ...stock,
    kernelName,
    backendName: 'wasm',
    kernelFunc(call) {
      const result =
        kernel(wasm, call.inputs as Record<Input, tf.Tensor>, call.attrs as Attrs) ?? stock?.kernelFunc(call);
      if (!result) throw new Error(`${kernelName} on wasm covers only plain one-dimensional convolutions.`);
      return result;
    },
  });
}

/** A bias's gradient sums all axes but the last, for which the stock kernel first transposes its input. */
const columnSums: Kernel<'x', tf.SumAttrs> = (wasm, { x }, { axis, keepDims }) => {
  const leading = x.shape.slice(1).map((_, index) => index);
  if (keepDims || x.dtype !== 'float32' || x.rank < 2 || `${axis}` !== `${leading}`) return null;
  const columns = x.shape.at(-1)!;
  const sums = zeros(wasm, [columns]);
  const [totals, values] = [wasm.floats(sums), wasm.floats(x)];
  for (let start = 0; start < values.length; start += columns) {
    for (let column = 0; column < columns; column++) totals[column]! += values[start + column]!;
  }
  return sums;
};

/** The engine clones all that a gradient will need. Other backends share the values; the stock kernel copies. */
const shared: Kernel<'x', unknown> = ({ heap }, { x }) => {
  heap.incRef(x.dataId);
  return { dataId: x.dataId, shape: x.shape, dtype: x.dtype };
};
