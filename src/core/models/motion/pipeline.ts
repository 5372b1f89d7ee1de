import type { Layout } from '../../csi/layout.ts';
import { packExemplars } from '../../detection/exemplars.ts';
import { motionFeatures } from '../../features/motion-features.ts';
import { median } from '../../math/statistics.ts';
import type { Walk } from '../../walks/walk.ts';
import type { Pipeline, SavedFit } from '../pipeline.ts';
import { blocksOf } from './blocks.ts';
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
            const saved = savedFitOf(fit.model, inputOf(trained, layout));
            const exemplars = await packExemplars(source, examples, saved.labels, fitJob);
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

function inputOf(walks: readonly Walk[], layout: Layout): SavedFit['input'] {
  const secondsOf = ({ startUs, endUs }: Walk): number => (endUs - startUs) / 1e6;
  return {
    layout,
    rateHz: median(walks.map((walk) => walk.packets / secondsOf(walk))),
    durationS: median(walks.map(secondsOf)),
  };
}
