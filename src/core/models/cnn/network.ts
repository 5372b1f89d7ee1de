import { initializers, type LayersModel, layers, sequential } from '@tensorflow/tfjs-layers';
import { Failure } from '../../failure.ts';
import type { Random } from '../../math/random.ts';
import type { CnnSettings } from '../paper/settings.ts';

const KERNEL_WIDTH = 3;
const POOL_WIDTH = 2;

type Architecture = Pick<CnnSettings, 'filters' | 'units'>;

/**
 * The paper's network, from [batch][feature][1] to a logit for each class. Without `random` its weights
 * start at zero, to be loaded over.
 */
export function buildNetwork(
  features: number,
  classCount: number,
  { filters, units }: Architecture,
  random?: Random,
): LayersModel {
  const start = (): { kernelInitializer: ReturnType<typeof initializers.glorotUniform> } => ({
    kernelInitializer: random
      ? initializers.glorotUniform({ seed: random.below(2 ** 31) })
      : initializers.zeros(),
  });
  return sequential({
    layers: [
      layers.inputLayer({ inputShape: [features, 1] }),
      ...filters.flatMap((count) => [
        layers.conv1d({ filters: count, kernelSize: KERNEL_WIDTH, ...start() }),
        // Pooling before the ReLU gives the same values for half the work.
        layers.maxPooling1d({ poolSize: POOL_WIDTH }),
        layers.reLU(),
      ]),
      layers.flatten(),
      ...units.map((count) => layers.dense({ units: count, activation: 'relu', ...start() })),
      layers.dense({ units: classCount, ...start() }),
    ],
  });
}

/** Roughly how many weights it has, and how many values one walk leaves in its convolutions. */
export function networkSize(
  features: number,
  { filters, units }: Architecture,
): { weights: number; activations: number } {
  let width = features;
  let activations = 0;
  for (const count of filters) {
    activations += width * count;
    width = Math.floor((width - KERNEL_WIDTH + 1) / POOL_WIDTH);
  }
  if (width < 1) {
    throw new Failure(
      'bad-input',
      `The CNN's convolutions need more features than the ${features} that these walks give.`,
      'Use longer walks or more tones.',
    );
  }
  const inputs = [width * filters.at(-1)!, ...units];
  return { weights: units.reduce((total, count, layer) => total + count * inputs[layer]!, 0), activations };
}
