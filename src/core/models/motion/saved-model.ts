import { Failure } from '../../failure.ts';
import { featureLength } from '../../features/motion-features.ts';
import { stackRows } from '../../math/matrix.ts';
import type { SavedFit } from '../pipeline.ts';
import type { MotionModel } from './fit.ts';
import { byPart, routesOf } from './routes.ts';

export function savedFitOf({ judge, weights }: MotionModel, input: SavedFit['input']): SavedFit {
  const { labels, sharpness, lapse, emptyBelow, walkAbove } = judge;
  return {
    labels,
    input,
    weights: {
      order: stackRows(weights.order).values,
      place: stackRows(weights.place).values,
      judge: Float64Array.of(sharpness, lapse, emptyBelow, walkAbove),
    },
  };
}

export function modelOf({ labels, input, weights }: SavedFit): MotionModel {
  const stored = (name: string, length: number): SavedFit['weights'][string] => {
    const values = weights[name];
    if (values?.length === length && values.every(Number.isFinite)) return values;
    throw new Failure('corrupt', `The motion model’s “${name}” weights are damaged.`, 'Train it again.');
  };
  const { forward } = routesOf(labels);
  const length = featureLength(input.layout) + 1;
  const [sharpness = 0, lapse = 0, emptyBelow = 0, walkAbove = 0] = stored('judge', 4);
  return {
    judge: { labels, sharpness, lapse, emptyBelow, walkAbove },
    weights: byPart((part) => {
      const values = Float32Array.from(stored(part, forward.length * length));
      return forward.map((_, route) => values.subarray(route * length, (route + 1) * length));
    }),
  };
}
