import * as tf from '@tensorflow/tfjs-core';
import type { LayersModel } from '@tensorflow/tfjs-layers';
import { Failure } from '../../failure.ts';
import type { Matrix } from '../../math/matrix.ts';
import type { Random } from '../../math/random.ts';
import { range } from '../../math/statistics.ts';
import { loadWasm } from '../../math/wasm-backend.ts';
import type { CnnSettings } from '../paper/settings.ts';
import type { Job } from '../pipeline.ts';
import { OnePassAdam, stockAdam } from './adam.ts';
import { installKernels } from './wasm-install.ts';

interface Lessons {
  classes: readonly number[];
  /** The standardised features at these positions of `classes`. */
  inputsAt(positions: readonly number[]): Matrix;
}

export function logitsOf(network: LayersModel, { rows, columns, values }: Matrix): tf.Tensor2D {
  return network.apply(tf.tensor3d(values, [rows, columns, 1])) as tf.Tensor2D;
}

export function batchesOf(positions: readonly number[], size: number): number[][] {
  return range(Math.ceil(positions.length / size)).map((batch) =>
    positions.slice(batch * size, (batch + 1) * size),
  );
}

/** Our own loop, because `fit` shuffles with no seed. */
export async function train(
  network: LayersModel,
  lessons: Lessons,
  { epochs, batchSize, learningRate }: CnnSettings,
  random: Random,
  report: Job['report'],
): Promise<void> {
  const optimiser = await optimiserFor(tf.getBackend(), learningRate);
  const count = lessons.classes.length;
  try {
    for (let index = 0; index < epochs; index++) {
      const stage = `Epoch ${index + 1} of ${epochs}`;
      let [seen, loss, correct] = [0, 0, 0];
      for (const batch of batchesOf(random.shuffled(range(count)), batchSize)) {
        report({ stage, fraction: (index + seen / count) / epochs });
        const outcome = await learnFrom(batch, network, optimiser, lessons);
        seen += batch.length;
        loss += outcome.meanLoss * batch.length;
        correct += outcome.correct;
      }
      if (!Number.isFinite(loss))
        throw new Failure('bad-input', "The CNN's training diverged.", 'Lower the learning rate.');
      report({
        stage,
        fraction: (index + 1) / epochs,
        epoch: { index, loss: loss / count, accuracy: correct / count },
      });
    }
  } finally {
    optimiser.dispose();
  }
}

/** Readies the current backend for training, and picks the optimiser that is fastest on it. */
async function optimiserFor(backend: string, learningRate: number): Promise<tf.Optimizer> {
  if (backend === 'tensorflow')
    return new OnePassAdam(learningRate, (gradient) => gradient.dataSync<'float32'>());
  if (backend !== 'wasm') return stockAdam(learningRate);
  const wasm = await loadWasm();
  installKernels(wasm);
  return new OnePassAdam(learningRate, wasm.floats);
}

async function learnFrom(
  batch: readonly number[],
  network: LayersModel,
  optimiser: tf.Optimizer,
  { classes, inputsAt }: Lessons,
): Promise<{ meanLoss: number; correct: number }> {
  const truth = batch.map((position) => classes[position]!);
  const variables = network.trainableWeights.map((weight) => weight.read() as tf.Variable);
  const kept: tf.Tensor[] = [];
  const lossOfBatch = (): tf.Scalar => {
    const logits = logitsOf(network, inputsAt(batch));
    // Asked for floats, wasm's oneHot writes the bits of integers.
    const targets = tf.cast(tf.oneHot(truth, logits.shape[1]), 'float32');
    const loss = tf.losses.softmaxCrossEntropy<tf.Tensor, tf.Scalar>(targets, logits);
    kept.push(tf.keep(tf.clone(loss)), tf.keep(tf.argMax(logits, 1)));
    return loss;
  };
  try {
    optimiser.minimize(lossOfBatch, false, variables);
    const [loss, guesses] = await Promise.all(kept.map((tensor) => tensor.data()));
    return { meanLoss: loss![0]!, correct: truth.filter((kind, at) => kind === guesses![at]).length };
  } finally {
    tf.dispose(kept);
  }
}
