import { z } from 'zod';
import { DETAIL_RULES } from '../../dsp/wavelet-transform.ts';
import { WAVELETS } from '../../dsp/wavelets.ts';

export const INPUTS = ['amplitude', 'phase', 'both'] as const;

/** How a walk becomes the paper's features. Every one of its classifiers takes these too. */
export const signalSettings = z.object({
  input: z.enum(INPUTS).default('amplitude'),
  /** Tone indices, from 0. Null means the paper's four, scaled to the number of tones. */
  tones: z.array(z.int().nonnegative()).min(1).max(4096).nullable().default(null),
  calibratePhase: z.boolean().default(true),
  /** In packets on each side; 0 turns the filter off. */
  hampelHalfWindow: z.int().min(0).max(50).default(3),
  hampelSigmas: z.number().min(0).max(20).default(3),
  wavelet: z.enum(WAVELETS).default('db4'),
  /** 0 turns the wavelet step off. */
  waveletLevel: z.int().min(0).max(8).default(2),
  waveletDetails: z.enum(DETAIL_RULES).default('zero'),
});
export type SignalSettings = z.output<typeof signalSettings>;

const paperSettings = signalSettings.extend({
  /** Searches the classifier's main settings by 10-fold cross-validation inside the training rows. */
  tune: z.boolean().default(false),
});
export type PaperSettings = z.output<typeof paperSettings>;

export const svmSettings = paperSettings.extend({
  /** C: the cost of a walk on the wrong side of the margin. */
  cost: z.number().min(1e-9).max(1e6).default(1),
});
export type SvmSettings = z.output<typeof svmSettings>;

export const forestSettings = paperSettings.extend({
  trees: z.int().min(1).max(2000).default(100),
  maxDepth: z.int().min(1).max(64).default(12),
});
export type ForestSettings = z.output<typeof forestSettings>;

export const knnSettings = paperSettings.extend({
  neighbours: z.int().min(1).max(100).default(3),
  weighting: z.enum(['distance', 'uniform']).default('distance'),
});
export type KnnSettings = z.output<typeof knnSettings>;

export const cnnSettings = paperSettings.extend({
  epochs: z.int().min(1).max(2000).default(100),
  batchSize: z.int().min(1).max(1024).default(128),
  learningRate: z.number().positive().max(1).default(0.001),
  /** Of each convolution, which is 3 wide and followed by pooling in twos. */
  filters: z.array(z.int().min(1).max(512)).min(1).max(4).default([32, 64]),
  /** Of each hidden dense layer. */
  units: z.array(z.int().min(1).max(4096)).min(1).max(6).default([512, 256, 128]),
});
export type CnnSettings = z.output<typeof cnnSettings>;
