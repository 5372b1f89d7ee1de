import * as tf from '@tensorflow/tfjs-core';

/** Keras's defaults. */
const BETA_1 = 0.9;
const BETA_2 = 0.999;
const EPSILON = 1e-7;

/** For a graphics card, where the weights should stay put. */
export function stockAdam(learningRate: number): tf.Optimizer {
  return tf.train.adam(learningRate, BETA_1, BETA_2, EPSILON);
}

interface Estimates {
  weights: Float32Array;
  /** [weight][first moment, second moment]. */
  moments: Float32Array;
}

/** The same update in a single pass over the weights. As separate operations it takes fourteen. */
export class OnePassAdam extends tf.AdamOptimizer {
  readonly #read: (gradient: tf.Tensor) => Float32Array;
  readonly #estimates = new Map<string, Estimates>();

  constructor(learningRate: number, read: (gradient: tf.Tensor) => Float32Array) {
    super(learningRate, BETA_1, BETA_2, EPSILON);
    this.#read = read;
  }

  /** They come as a list, since `minimize` is told which variables to train. */
  override applyGradients(gradients: { name: string; tensor: tf.Tensor }[]): void {
    this.incrementIterations();
    const damping = Math.sqrt(1 - BETA_2 ** this.iterations);
    const rate = (this.learningRate * damping) / (1 - BETA_1 ** this.iterations);
    for (const { name, tensor } of gradients) {
      const variable = tf.engine().registeredVariables[name]!;
      const estimates = this.#estimates.get(name) ?? {
        weights: variable.dataSync<'float32'>(),
        moments: new Float32Array(2 * variable.size),
      };
      this.#estimates.set(name, estimates);
      step(estimates, this.#read(tensor), rate, EPSILON * damping);
      tf.tidy(() => variable.assign(tf.tensor(estimates.weights, variable.shape)));
    }
  }
}

function step({ weights, moments }: Estimates, gradients: Float32Array, rate: number, epsilon: number): void {
  for (let at = 0; at < weights.length; at++) {
    const gradient = gradients[at]!;
    const first = BETA_1 * moments[2 * at]! + (1 - BETA_1) * gradient;
    const second = BETA_2 * moments[2 * at + 1]! + (1 - BETA_2) * gradient * gradient;
    moments[2 * at] = first;
    moments[2 * at + 1] = second;
    weights[at]! -= (rate * first) / (Math.sqrt(second) + epsilon);
  }
}
