import * as tf from '@tensorflow/tfjs-core';
import type { LayersModel } from '@tensorflow/tfjs-layers';
import { Failure } from '../../failure.ts';
import type { Matrix } from '../../math/matrix.ts';
import { seededRandom } from '../../math/random.ts';
import { argMax, range } from '../../math/statistics.ts';
import { megabytes } from '../../words.ts';
import type { Classifier, Model, Verdict, Weights } from '../paper/classifier.ts';
import { paperPipeline } from '../paper/pipeline.ts';
import type { CnnSettings } from '../paper/settings.ts';
import { buildNetwork, networkSize } from './network.ts';
import { fitScaler, type Scaler, standardised } from './scaler.ts';
import { batchesOf, logitsOf, train } from './training.ts';

/** Besides itself, a weight has a gradient, two moments and the optimiser's working copies. */
const BYTES_PER_WEIGHT = 56;
const BYTES_PER_ACTIVATION = 28;
/** All that it can address, however much the computer has. */
const WASM_BYTES = 2 ** 32;

export const cnn: Classifier<CnnSettings> = {
  name: 'CNN',
  bytesNeeded(walks, features, settings) {
    const { weights, activations } = networkSize(features, settings);
    return (
      BYTES_PER_WEIGHT * weights + BYTES_PER_ACTIVATION * activations * Math.min(walks, settings.batchSize)
    );
  },
  searchGrid: [{ learningRate: 1e-3 }, { learningRate: 3e-4 }, { learningRate: 1e-4 }],

  prepare:
    async (features) =>
    async ({ rows, classes, classCount, seed }, settings, job) => {
      const backend = await job.selectFastestBackend();
      if (backend === 'wasm' && cnn.bytesNeeded(rows.length, features.columns, settings) > WASM_BYTES) {
        throw new Failure(
          'limit',
          `This CNN needs more than the ${megabytes(WASM_BYTES)} that wasm can address.`,
          'Use fewer tones, fewer units or a smaller batch.',
        );
      }
      const random = seededRandom(seed);
      const scaler = fitScaler(features, rows);
      const network = buildNetwork(features.columns, classCount, settings, random);
      const inputsAt = (positions: readonly number[]): Matrix =>
        standardised(
          features,
          positions.map((at) => rows[at]!),
          scaler,
        );
      await train(network, { classes, inputsAt }, settings, random, job.report).catch((error: unknown) => {
        network.dispose();
        throw error;
      });
      return { ...networkModel(network, scaler, settings), details: { backend } };
    },

  async load(weights, classCount, settings, job) {
    await job.selectFastestBackend();
    const scaler = { means: weights.means, deviations: weights.deviations } as Scaler;
    const network = buildNetwork(scaler.means.length, classCount, settings);
    tf.tidy(() =>
      network.setWeights(
        network.weights.map(({ shape }, index) =>
          tf.tensor(weights[nameOf(index)] as Float32Array, shape as number[]),
        ),
      ),
    );
    return networkModel(network, scaler, settings);
  },
};

export const cnnPipeline = paperPipeline(cnn);

/** tfjs's own names count up through the life of a process, so they cannot be saved. */
function nameOf(weightIndex: number): string {
  return `tensor${weightIndex}`;
}

function networkModel(network: LayersModel, scaler: Scaler, { batchSize }: CnnSettings): Model {
  return {
    async predict(features) {
      const verdicts: Verdict[] = [];
      for (const rows of batchesOf(range(features.rows), batchSize)) {
        const output = tf.tidy(() => tf.softmax(logitsOf(network, standardised(features, rows, scaler))));
        const chances = await output.array().finally(() => output.dispose());
        verdicts.push(...chances.map((row) => ({ winner: argMax(row), share: Math.max(...row) })));
      }
      return verdicts;
    },
    async weights() {
      const weights: Weights = { ...scaler };
      for (const [index, tensor] of network.getWeights().entries())
        weights[nameOf(index)] = await tensor.data<'float32'>();
      return weights;
    },
    dispose: () => void network.dispose(),
  };
}
