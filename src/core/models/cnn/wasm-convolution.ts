import * as tf from '@tensorflow/tfjs-core';
import { addProduct, flipped, rowMajor, type Strided } from '../../math/tiled-product.ts';
import { type Kernel, zeros } from './wasm-kernel.ts';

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
export const filterGradient: Kernel<'x' | 'dy', tf.Conv2DBackpropFilterAttrs> = (wasm, { x, dy }, attrs) => {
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
export const inputGradient: Kernel<'dy' | 'filter', tf.Conv2DBackpropInputAttrs> = (
  _,
  { dy, filter },
  attrs,
) => {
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
export const poolGradient: Kernel<'dy' | 'input', tf.MaxPoolGradAttrs> = (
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
