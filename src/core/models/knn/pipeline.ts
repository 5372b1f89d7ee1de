import { pickRows, rowOf } from '../../math/matrix.ts';
import { argMax, range } from '../../math/statistics.ts';
import type { Classifier, Model } from '../paper/classifier.ts';
import { paperPipeline } from '../paper/pipeline.ts';
import type { KnnSettings } from '../paper/settings.ts';
import { type Candidates, type Neighbour, nearest, sketched } from './nearest.ts';

type Rule = Pick<KnnSettings, 'neighbours' | 'weighting'>;

export const knn: Classifier<KnnSettings> = {
  name: 'KNN',
  // The sketches, and the copy of the training rows that is saved.
  bytesNeeded: (walks, features) => 4.4 * walks * features,
  searchGrid: [1, 3, 5, 7, 11].flatMap((neighbours) => [
    { neighbours, weighting: 'distance' },
    ...(neighbours > 1 ? [{ neighbours, weighting: 'uniform' as const }] : []),
  ]),

  async prepare(features) {
    const sketches = sketched(features);
    return async ({ rows, classes, classCount }, settings) =>
      neighbourModel({ features, sketches, rows }, Int32Array.from(classes), classCount, settings);
  },

  async load({ values, classes, rule }, classCount) {
    const rows = classes!.length;
    const features = { rows, columns: values!.length / rows, values: values as Float32Array };
    const candidates = { features, sketches: sketched(features), rows: range(rows) };
    const weighting = rule![1] ? 'distance' : 'uniform';
    return neighbourModel(candidates, classes as Int32Array, classCount, {
      neighbours: rule![0]!,
      weighting,
    });
  },
};

export const knnPipeline = paperPipeline(knn);

function neighbourModel(candidates: Candidates, classes: Int32Array, classCount: number, rule: Rule): Model {
  const byDistance = rule.weighting === 'distance';
  const winnerOf = (neighbours: Neighbour[]): number => {
    const votes = new Float64Array(classCount);
    const exact = neighbours[0]!.distance === 0;
    for (const { index, distance } of neighbours) {
      // Walks identical to the query outvote all others.
      const closeness = exact ? Number(distance === 0) : 1 / distance;
      votes[classes[index]!]! += byDistance ? closeness : 1;
    }
    return argMax(votes);
  };
  return {
    predict: async (queries) =>
      range(queries.rows).map((row) => ({
        winner: winnerOf(nearest(candidates, rowOf(queries, row), rule.neighbours)),
        share: null,
      })),
    weights: async () => ({
      values: pickRows(candidates.features, candidates.rows).values,
      classes,
      // Tuning may have changed these from the settings.
      rule: Int32Array.of(rule.neighbours, Number(byDistance)),
    }),
  };
}
