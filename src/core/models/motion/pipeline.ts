import { Matrix as Dense, solve } from 'ml-matrix';
import type { PacketSeries } from '../../csi/series.ts';
import { motionChannels } from '../../features/motion-channels.ts';
import { isMoving } from '../../features/motion-level.ts';
import { pickRows, rowOf, stackRows } from '../../math/matrix.ts';
import { dotProducts } from '../../math/products.ts';
import { argMax, mean, range, sum } from '../../math/statistics.ts';
import { EMPTY, orderedLabels } from '../../walks/labels.ts';
import { eachSeries } from '../../walks/walk.ts';
import type { Pipeline, Prediction, SavedFit } from '../pipeline.ts';
import type { MotionSettings } from './settings.ts';

const BLOCKS = [...[1, 2, 4, 8, 16, 32].map((lag) => [lag, -1, 6 ** -0.5]), [0, 1, 0.5], [4, 1, 0.5]];

function featuresOf(series: PacketSeries): Float32Array {
  const { rows, columns, values } = motionChannels(series);
  const size = (rows * (rows - 1)) / 2;
  const features = new Float32Array(size * BLOCKS.length);
  for (const [index, [lag, sign, weight]] of (BLOCKS as [number, number, number][]).entries()) {
    const block = features.subarray(index * size, (index + 1) * size);
    let [at, squares] = [0, 0];
    for (let a = 0; a < rows * columns; a += columns)
      for (let b = a + columns; b < rows * columns; b += columns) {
        let total = 0;
        for (let t = 0; t + lag < columns; t++)
          total += values[a + t + lag]! * values[b + t]! + sign * values[b + t + lag]! * values[a + t]!;
        block[at++] = total;
        squares += total * total;
      }
    for (let i = 0; i < size; i++) block[i]! *= weight / (Math.sqrt(squares) || 1);
  }
  return features;
}

function classify({ labels, weights }: SavedFit, features: Float32Array, moving: boolean): Prediction {
  if (!moving) return { label: EMPTY, confidence: 0.9 };
  const scores = labels.map((_, label) => {
    let score = weights.intercepts![label]!;
    for (let i = 0; i < features.length; i++)
      score += features[i]! * weights.slopes![label * features.length + i]!;
    return Math.exp(4 * score);
  });
  return { label: labels[argMax(scores)]!, confidence: Math.max(...scores) / sum(scores) };
}

export const motionPipeline: Pipeline<MotionSettings> = {
  async prepare(source, settings) {
    const [rows, moving]: [Float32Array[], boolean[]] = [[], []];
    let input: SavedFit['input'];
    for await (const [, series] of eachSeries(source)) {
      rows.push(featuresOf(series));
      moving.push(isMoving(series));
      const durationS = series.durationUs / 1e6;
      input = { layout: series.layout, durationS, rateHz: series.tUs.length / durationS };
    }
    const all = stackRows(rows);
    return {
      async fit(examples) {
        const x = pickRows(
          all,
          examples.map(({ row }) => row),
        );
        const centre = range(x.columns).map((c) =>
          mean(range(x.rows).map((r) => x.values[r * x.columns + c]!)),
        );
        for (let i = 0; i < x.values.length; i++) x.values[i]! -= centre[i % x.columns]!;
        const gram = Dense.from1DArray(x.rows, x.rows, (await dotProducts(x)).values);
        gram.add(Dense.eye(x.rows, x.rows, settings.regularisation * mean(gram.diag()) + 1e-9));
        const labels = orderedLabels(examples.map(({ label }) => label));
        const targets = new Dense(examples.map((e) => labels.map((label) => (label === e.label ? 1 : -1))));
        const intercepts = Float64Array.from(targets.mean('column'));
        const alphas = solve(gram, targets.center('column'));
        const slopes = new Float32Array(labels.length * x.columns);
        for (const label of labels.keys()) {
          const slope = slopes.subarray(label * x.columns, (label + 1) * x.columns);
          for (let r = 0; r < x.rows; r++) {
            const [alpha, row] = [alphas.get(r, label), rowOf(x, r)];
            for (let i = 0; i < x.columns; i++) slope[i]! += alpha * row[i]!;
          }
          intercepts[label]! -= sum(slope.map((value, i) => value * centre[i]!));
        }
        const saved = { labels, input, weights: { slopes, intercepts } };
        return {
          details: {},
          predict: async (wanted) => wanted.map((row) => classify(saved, rows[row]!, moving[row]!)),
          save: async () => saved,
          dispose() {},
        };
      },
    };
  },
  load: async (saved) => ({
    predict: async (all) => all.map((series) => classify(saved, featuresOf(series), isMoving(series))),
    dispose() {},
  }),
};
