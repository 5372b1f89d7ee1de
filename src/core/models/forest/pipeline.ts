import { rowOf } from '../../math/matrix.ts';
import { argMax, range } from '../../math/statistics.ts';
import type { Classifier, Model, Verdict } from '../paper/classifier.ts';
import { paperPipeline } from '../paper/pipeline.ts';
import type { ForestSettings } from '../paper/settings.ts';
import { type Forest, growForest, LEAF } from './grow.ts';
import { ranksOf } from './ranks.ts';

const BYTES_PER_LEAF = 130;

export const forest: Classifier<ForestSettings> = {
  name: 'random forest',
  bytesNeeded: (walks, features, { trees, maxDepth }) =>
    8 * walks * features + trees * Math.min(2 ** maxDepth, walks) * BYTES_PER_LEAF,
  searchGrid: [100, 300].flatMap((trees) => [4, 8, 12].map((maxDepth) => ({ trees, maxDepth }))),

  async prepare(features) {
    const ranks = ranksOf(features);
    return async (training, settings, job) => {
      const onTree = (done: number): void =>
        job.report({ stage: 'Growing trees', fraction: done / settings.trees });
      return forestModel(growForest(ranks, training, settings, onTree), training.classCount);
    };
  },

  load: async (weights, classCount) => forestModel(weights as Forest, classCount),
};

export const forestPipeline = paperPipeline(forest);

function forestModel(grown: Forest, classCount: number): Model {
  const { roots, features, thresholds, links, shares } = grown;
  const verdictOn = (row: Float32Array): Verdict => {
    const totals = new Float64Array(classCount);
    for (let node of roots) {
      while (features[node] !== LEAF)
        node = row[features[node]!]! <= thresholds[node]! ? node + 1 : links[node]!;
      for (let kind = 0; kind < classCount; kind++) totals[kind]! += shares[links[node]! + kind]!;
    }
    const winner = argMax(totals);
    return { winner, share: totals[winner]! / roots.length };
  };
  return {
    predict: async (queries) => range(queries.rows).map((row) => verdictOn(rowOf(queries, row))),
    weights: async () => grown,
  };
}
