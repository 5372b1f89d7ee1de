import * as tf from '@tensorflow/tfjs-core';
import type { Wasm } from '../../math/wasm-backend.ts';

/** Keras's defaults. */
export const ADAM = { beta1: 0.9, beta2: 0.999, epsilon: 1e-7 };

/** tfjs's Adam in a single pass over the weights. As separate operations it takes fourteen. */
export class WasmAdam extends tf.AdamOptimizer {
  readonly #wasm: Wasm;
  /** By variable: [weight][first moment, second moment]. */
  readonly #moments = new Map<string, Float32Array>();

  constructor(wasm: Wasm, learningRate: number) {
    super(learningRate, ADAM.beta1, ADAM.beta2, ADAM.epsilon);
    this.#wasm = wasm;
  }

  /** They come as a list, since `minimize` is told which variables to train. */
  override applyGradients(gradients: { name: string; tensor: tf.Tensor }[]): void {
    const { heap, floats } = this.#wasm;
    this.incrementIterations();
    const damping = Math.sqrt(1 - ADAM.beta2 ** this.iterations);
    const rate = (this.learningRate * damping) / (1 - ADAM.beta1 ** this.iterations);
    for (const { name, tensor: gradient } of gradients) {
      const variable = tf.engine().registeredVariables[name]!;
      const moments = this.#moments.get(name) ?? new Float32Array(2 * variable.size);
      this.#moments.set(name, moments);
      // Never in place: the kernels keep a repacked copy of any tensor that they have used as weights.
      const updated = tf.engine().makeTensorFromTensorInfo(heap.makeOutput(variable.shape, 'float32'), heap);
      step(floats(updated), floats(variable), floats(gradient), moments, rate, ADAM.epsilon * damping);
      variable.assign(updated);
      updated.dispose();
    }
  }
}

function step(
  updated: Float32Array,
  weights: Float32Array,
  gradients: Float32Array,
  moments: Float32Array,
  rate: number,
  epsilon: number,
): void {
  const { beta1, beta2 } = ADAM;
  for (let at = 0; at < weights.length; at++) {
    const gradient = gradients[at]!;
    const first = beta1 * moments[2 * at]! + (1 - beta1) * gradient;
    const second = beta2 * moments[2 * at + 1]! + (1 - beta2) * gradient * gradient;
    moments[2 * at] = first;
    moments[2 * at + 1] = second;
    updated[at] = weights[at]! - (rate * first) / (Math.sqrt(second) + epsilon);
  }
}
