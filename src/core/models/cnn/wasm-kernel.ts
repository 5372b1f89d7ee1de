import type { Tensor, TensorInfo } from '@tensorflow/tfjs-core';
import type { Wasm } from '../../math/wasm-backend.ts';

/** Answers null to a case that it does not cover, which then goes to the stock kernel. */
export type Kernel<Input extends string, Attrs> = (
  wasm: Wasm,
  inputs: Record<Input, Tensor>,
  attrs: Attrs,
) => TensorInfo | null;

export function zeros({ heap, floats }: Wasm, shape: number[]): TensorInfo {
  const tensor = heap.makeOutput(shape, 'float32');
  floats(tensor).fill(0);
  return tensor;
}
