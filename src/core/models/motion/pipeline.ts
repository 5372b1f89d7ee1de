import { packExemplars } from '../../detection/exemplars.ts';
import { motionFeatures } from '../../features/motion-features.ts';
import type { Pipeline } from '../pipeline.ts';
import { timingOf } from '../training-input.ts';
import { blocksOf, walksByRow } from './blocks.ts';
import { MotionFit, predictWith } from './fit.ts';
import { modelOf, savedFitOf } from './saved-model.ts';
import type { MotionSettings } from './settings.ts';

export const motionPipeline: Pipeline<MotionSettings> = {
  async prepare(source, { regularisation }, job) {
    const blocks = await blocksOf(source, regularisation, job);
    const { layout } = blocks[0]!.walks[0]!;
    return {
      async fit(examples, _seed, fitJob) {
        const fit = new MotionFit(blocks, examples);
        const trained = examples.map(({ row }) => source.walks[row]!);
        return {
          details: {},
          predict: async (rows) => fit.predict(rows),
          async save() {
            const saved = savedFitOf(fit.model, { layout, ...timingOf(trained) });
            const packed = walksByRow(blocks).map(({ exemplar }) => exemplar);
            const exemplars = await packExemplars(source, examples, saved.labels, packed, fitJob);
            return { ...saved, weights: { ...saved.weights, ...exemplars } };
          },
          dispose() {},
        };
      },
    };
  },

  async load(saved) {
    const model = modelOf(saved);
    return { predict: async (series) => predictWith(model, series.map(motionFeatures)), dispose() {} };
  },
};
