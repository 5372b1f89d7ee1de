import type { Layout } from '../csi/layout.ts';
import { Failure } from '../failure.ts';
import { loadModel, type ModelFile } from '../models/model-file.ts';
import type { Job, Predictor } from '../models/pipeline.ts';
import { MODEL_NAMES, type ModelSpec } from '../models/spec.ts';
import { LONGEST_EXEMPLAR_S, unpackExemplars } from './exemplars.ts';
import { GLIMPSE_US } from './glimpse.ts';
import { fitStageModel, type StageModel } from './stage-model.ts';

/** A model made ready for any number of detectors. Dispose of its predictor afterwards. */
export interface DetectionModel {
  layout: Layout;
  stages: StageModel;
  predictor: Predictor;
}

export function canDetect(kind: ModelSpec['kind']): boolean {
  return kind === 'motion';
}

export async function loadDetectionModel(model: ModelFile, job: Job): Promise<DetectionModel> {
  if (!canDetect(model.spec.kind)) {
    throw new Failure(
      'refused',
      `This model (${MODEL_NAMES[model.spec.kind]}) reads each packet by its time since the cue, so it cannot find walks that have no cue.`,
      'Train a motion model, the default, on the same walks.',
    );
  }
  const stages = await fitStageModel(unpackExemplars(model.fit));
  if (stages.labels.length === 0) {
    throw new Failure(
      'refused',
      `This model learnt from no walk of ${GLIMPSE_US / 1e6} to ${LONGEST_EXEMPLAR_S} s, so it does not know how one begins and ends.`,
      'Cut the recordings into single walks in Review, and train again.',
    );
  }
  return { layout: model.fit.input.layout, stages, predictor: await loadModel(model, job) };
}
