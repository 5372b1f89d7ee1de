import { z } from 'zod';
import { motionSettings } from './motion/settings.ts';
import { cnnSettings, forestSettings, knnSettings, svmSettings } from './paper/settings.ts';
import type { Pipeline } from './pipeline.ts';

/** A kind of model with all of its settings. Those left out take their defaults. */
export const modelSpec = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('motion'), settings: motionSettings.prefault({}) }),
  z.object({ kind: z.literal('svm'), settings: svmSettings.prefault({}) }),
  z.object({ kind: z.literal('rf'), settings: forestSettings.prefault({}) }),
  z.object({ kind: z.literal('knn'), settings: knnSettings.prefault({}) }),
  z.object({ kind: z.literal('cnn'), settings: cnnSettings.prefault({}) }),
]);
export type ModelSpec = z.output<typeof modelSpec>;
export type ModelKind = ModelSpec['kind'];

export const MODEL_NAMES: Record<ModelKind, string> = {
  motion: 'Motion',
  svm: 'SVM',
  rf: 'Random forest',
  knn: 'KNN',
  cnn: '1D-CNN',
};

export const MODEL_KINDS = Object.keys(MODEL_NAMES) as ModelKind[];

export function defaultSpec(kind: ModelKind): ModelSpec {
  return modelSpec.parse({ kind });
}

type PipelineLoaders = { [Spec in ModelSpec as Spec['kind']]: () => Promise<Pipeline<Spec['settings']>> };

const PIPELINES: PipelineLoaders = {
  motion: async () => (await import('./motion/pipeline.ts')).motionPipeline,
  svm: async () => (await import('./svm/pipeline.ts')).svmPipeline,
  rf: async () => (await import('./forest/pipeline.ts')).forestPipeline,
  knn: async () => (await import('./knn/pipeline.ts')).knnPipeline,
  cnn: async () => (await import('./cnn/pipeline.ts')).cnnPipeline,
};

/** Loads only that kind's code, since some bring large libraries. */
export function pipelineFor(kind: ModelKind): Promise<Pipeline<ModelSpec['settings']>> {
  return PIPELINES[kind]();
}
