import { z } from 'zod';
import { signalSettings } from '../models/paper/settings.ts';

export const EXPERIMENTS = ['classifiers', 'honest', 'volunteers', 'growth', 'share'] as const;
export type Experiment = (typeof EXPERIMENTS)[number];

export const EXPERIMENT_NAMES: Record<Experiment, string> = {
  classifiers: 'Classifiers and inputs',
  honest: 'Honest scores',
  volunteers: 'Each volunteer alone',
  growth: 'Number of volunteers',
  share: 'Training share',
};

/** The CNN takes a thousand times as long as these, so it is asked for apart. */
export const QUICK_MODELS = ['svm', 'rf', 'knn', 'motion'] as const;

export const CNN_SCOPES = ['none', 'classifiers', 'all'] as const;

/** In a fixed order, so that equal settings read the same. */
function someOf<const Name extends string>(names: readonly Name[]): z.ZodDefault<z.ZodType<Name[], Name[]>> {
  return z
    .array(z.enum(names))
    .min(1, 'choose at least one')
    .transform((chosen) => names.filter((name) => chosen.includes(name)))
    .default([...names]);
}

export const experimentSettings = z.object({
  experiments: someOf(EXPERIMENTS),
  models: someOf(QUICK_MODELS),
  /** For the paper's classifiers. Their comparison tries every input, and the other experiments take this one. */
  signal: signalSettings.prefault({}),
  /** Repeats take this seed and those that follow it. */
  seed: z
    .int()
    .min(0)
    .max(2 ** 31)
    .default(1),
  repeats: z.int().min(1).max(200).default(5),
  /** The experiments in which the CNN takes part. */
  cnn: z.enum(CNN_SCOPES).default('none'),
  cnnEpochs: z.int().min(1).max(2000).default(100),
  cnnRepeats: z.int().min(1).max(20).default(1),
  /** Each model is fitted hundreds of times, so a larger study is sampled. */
  mostWalks: z.int().min(20).default(1000),
});
export type ExperimentSettings = z.output<typeof experimentSettings>;
