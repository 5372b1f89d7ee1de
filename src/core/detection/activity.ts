import { type Matrix, rowOf, transposed } from '../math/matrix.ts';
import { range } from '../math/statistics.ts';
import { dot } from '../math/symmetric.ts';

/** A still room reads 0 give or take 0.05, and a walk rarely stays below this. */
export const STILL_ACTIVITY = 0.12;

const LAGS = [1, 2];

/**
 * How much is moving in a glimpse, from about 0 to 1: whether two ticks that resemble each other are
 * followed by two that do. Noise has no such order, however strong it is and however many channels
 * share it, while a body gives it whether it changes the channels slowly or makes them flicker.
 * Only the `heard` ticks count, since those that bridge lost packets would pass for order.
 */
export function activityOf(glimpse: Matrix, heard: readonly number[] = range(glimpse.columns)): number {
  const byTick = transposed(glimpse);
  const ticks = heard.map((tick) => rowOf(byTick, tick));
  const count = ticks.length;
  const lengths = ticks.map((tick) => Math.sqrt(dot(tick, tick)));
  // A radio that is stuck gives no change at all.
  if (count < 4 || lengths.includes(0)) return 0;
  const likeness = new Float64Array(count * count);
  let squares = 0;
  for (let t = 1; t < count; t++) {
    for (let u = 0; u < t; u++) {
      // Centring the channels makes unrelated ticks slightly opposed.
      likeness[t * count + u] = dot(ticks[t]!, ticks[u]!) / (lengths[t]! * lengths[u]!) + 1 / (count - 1);
      squares += likeness[t * count + u]! ** 2;
    }
  }
  let [products, pairs] = [0, 0];
  for (const lag of LAGS) {
    for (let t = 1; t + lag < count; t++) {
      for (let u = 0; u < t; u++, pairs++)
        products += likeness[t * count + u]! * likeness[(t + lag) * count + u + lag]!;
    }
  }
  return squares ? products / pairs / (squares / ((count * (count - 1)) / 2)) : 0;
}
