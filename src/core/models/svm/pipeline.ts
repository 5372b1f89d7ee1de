import { type Matrix, rowOf } from '../../math/matrix.ts';
import { dotProducts } from '../../math/products.ts';
import { argMax, range } from '../../math/statistics.ts';
import type { Classifier, Model } from '../paper/classifier.ts';
import { paperPipeline } from '../paper/pipeline.ts';
import type { SvmSettings } from '../paper/settings.ts';
import { separate } from './hyperplane.ts';

/** Linear, one against one. */
export const svm: Classifier<SvmSettings> = {
  name: 'SVM',
  // The Gram matrix, and one pair's part of it in double precision, which is all of it with two labels.
  bytesNeeded: (walks) => 12 * walks ** 2,
  searchGrid: [1e-7, 1e-6, 1e-5, 1e-4, 1e-3, 1e-2, 0.1, 1].map((cost) => ({ cost })),

  async prepare(features) {
    const gram = await dotProducts(features);
    return async ({ rows, classes, classCount }, { cost }, job) => {
      const pairs = pairsOf(classCount);
      const planes = pairs.map((pair, done) => {
        job.report({ stage: 'Fitting the SVM', fraction: done / pairs.length });
        const members = range(rows.length).filter((at) => pair.includes(classes[at]!));
        const signs = members.map((at) => (classes[at] === pair[0] ? 1 : -1));
        return separate(
          { features, gram },
          members.map((at) => rows[at]!),
          signs,
          cost,
        );
      });
      const weights = new Float64Array(pairs.length * features.columns);
      for (const [pair, plane] of planes.entries()) weights.set(plane.weights, pair * features.columns);
      const model = votingModel(
        weights,
        Float64Array.from(planes, ({ bias }) => bias),
        classCount,
      );
      if (planes.every(({ converged }) => converged)) return model;
      return { ...model, details: { solver: 'stopped short of the optimum; a lower cost converges sooner' } };
    };
  },

  load: async ({ weights, biases }, classCount) =>
    votingModel(weights as Float64Array, biases as Float64Array, classCount),
};

export const svmPipeline = paperPipeline(svm);

function pairsOf(classCount: number): [number, number][] {
  return range(classCount).flatMap((second) =>
    range(second).map((first): [number, number] => [first, second]),
  );
}

/** `weights` is [pair][feature]; a positive margin is a vote for the first of the pair. */
function votingModel(weights: Float64Array, biases: Float64Array, classCount: number): Model {
  const pairs = pairsOf(classCount);
  const winnerOf = (features: Float32Array): number => {
    const votes = new Int32Array(classCount);
    for (const [pair, [first, second]] of pairs.entries()) {
      const start = pair * features.length;
      let margin = biases[pair]!;
      for (let at = 0; at < features.length; at++) margin += weights[start + at]! * features[at]!;
      votes[margin > 0 ? first : second]!++;
    }
    return argMax(votes);
  };
  return {
    predict: async (features: Matrix) =>
      range(features.rows).map((row) => ({ winner: winnerOf(rowOf(features, row)), share: null })),
    weights: async () => ({ weights, biases }),
  };
}
