import * as tf from '@tensorflow/tfjs-core';
import { addProduct, flipped, rowMajor, type Strided } from '../../math/tiled-product.ts';
import type { Wasm } from '../../math/wasm-backend.ts';

type Kernel<Input extends string, Attrs> = (
  wasm: Wasm,
  inputs: Record<Input, tf.Tensor>,
  attrs: Attrs,
) => tf.TensorInfo | null;

/**
 * Gives the wasm backend the one gradient that it lacks for a Conv1D network, and replaces those that are
 * slow. Each answers null to a case that it does not cover, which then goes to the stock kernel.
 */
export function installKernels(wasm: Wasm): void {
  if (tf.getKernel(tf.Conv2DBackpropFilter, 'wasm')) return;
  install(wasm, tf.Conv2DBackpropFilter, filterGradient);
  install(wasm, tf.Conv2DBackpropInput, inputGradient);
  install(wasm, tf.MaxPoolGrad, poolGradient);
  install(wasm, tf.BatchMatMul, matMul);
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

function zeros({ heap, floats }: Wasm, shape: number[]): tf.TensorInfo {
  const tensor = heap.makeOutput(shape, 'float32');
  floats(tensor).fill(0);
  return tensor;
}

/** Batch, height, width, channels; or for a filter, height, width, channels in, channels out. */
type Shape4 = [number, number, number, number];

function isPlainConv1d(
  filterShape: number[],
  { strides, pad, dataFormat }: Omit<tf.Conv2DBackpropInputAttrs, 'inputShape'>,
): boolean {
  return (
    filterShape[0] === 1 &&
    pad === 'valid' &&
    dataFormat === 'NHWC' &&
    [strides].flat().every((stride) => stride === 1)
  );
}

/** Overlapping windows of a walk are rows of a matrix that needs no building: each starts a position later. */
const filterGradient: Kernel<'x' | 'dy', tf.Conv2DBackpropFilterAttrs> = (wasm, { x, dy }, attrs) => {
  const [batch, height, width, channels] = x.shape as Shape4;
  if (height !== 1 || !isPlainConv1d(attrs.filterShape, attrs)) return null;
  const [, , positions, filters] = dy.shape as Shape4;
  const windowSize = attrs.filterShape[1] * channels;
  const gradient = zeros(wasm, attrs.filterShape);
  const total = rowMajor(windowSize, filters, () => wasm.floats(gradient));
  for (let walk = 0; walk < batch; walk++) {
    const values = (): Float32Array => wasm.floats(x).subarray(walk * width * channels);
    const windows: Strided = {
      rows: positions,
      columns: windowSize,
      rowStep: channels,
      columnStep: 1,
      values,
    };
    const errors = rowMajor(positions, filters, () => wasm.floats(dy).subarray(walk * positions * filters));
    addProduct(wasm, total, flipped(windows), errors);
  }
  return gradient;
};

/** The same as a padded convolution with the filter turned round, for which there is a fast kernel. */
const inputGradient: Kernel<'dy' | 'filter', tf.Conv2DBackpropInputAttrs> = (_, { dy, filter }, attrs) => {
  if (!isPlainConv1d(filter.shape, attrs)) return null;
  const margin = filter.shape[1]! - 1;
  return tf.tidy(() => {
    const turned = tf.transpose(tf.reverse(filter, 1), [0, 1, 3, 2]) as tf.Tensor4D;
    return tf.conv2d(dy as tf.Tensor4D, turned, 1, [
      [0, 0],
      [0, 0],
      [margin, margin],
      [0, 0],
    ]);
  });
};

/** For pooling in twos along the height, which is how a Pooling1D layer asks for it. */
const poolGradient: Kernel<'dy' | 'input', tf.MaxPoolGradAttrs> = (
  wasm,
  { dy, input },
  { filterSize, strides, pad },
) => {
  const [batch, length, width, channels] = input.shape as Shape4;
  if (width !== 1 || pad !== 'valid' || `${filterSize} ${strides}` !== '2,1 2,1') return null;
  const gradient = zeros(wasm, input.shape);
  const [target, values, errors] = [wasm.floats(gradient), wasm.floats(input), wasm.floats(dy)];
  let from = 0;
  for (let walk = 0; walk < batch; walk++) {
    for (let position = 0; position + 1 < length; position += 2) {
      const start = (walk * length + position) * channels;
      for (let at = start; at < start + channels; at++) {
        target[at + channels * Number(values[at + channels]! > values[at]!)] = errors[from++]!;
      }
    }
  }
  return gradient;
};

const matMul: Kernel<'a' | 'b', tf.BatchMatMulAttrs> = (wasm, { a, b }, { transposeA, transposeB }) => {
  if (a.rank !== 2 || b.rank !== 2) return null;
  const viewOf = (tensor: tf.TensorInfo, flip: boolean): Strided => {
    const view = rowMajor(tensor.shape[0]!, tensor.shape[1]!, () => wasm.floats(tensor));
    return flip ? flipped(view) : view;
  };
  const [left, right] = [viewOf(a, transposeA), viewOf(b, transposeB)];
  const product = zeros(wasm, [left.rows, right.columns]);
  // A transposed right operand is a layer's weights: it is cheaper to transpose everything else.
  if (transposeB) addProduct(wasm, viewOf(product, true), flipped(right), flipped(left));
  else addProduct(wasm, viewOf(product, false), left, right);
  return product;
};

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
