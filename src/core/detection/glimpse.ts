import { MOTION_RATE_HZ } from '../features/motion-channels.ts';
import { standardise } from '../features/packet-channels.ts';
import { type Matrix, rowOf, zeroMatrix } from '../math/matrix.ts';
import { median } from '../math/statistics.ts';

/** A glimpse is the short stretch of motion channels from which the tracker judges one moment. */
export const GLIMPSE_TICKS = 24;
export const GLIMPSE_US = (GLIMPSE_TICKS * 1e6) / MOTION_RATE_HZ;

/** No step from one tick to the next counts for more than this many of the glimpse's typical steps. */
const LARGEST_STEP = 2;

/**
 * The glimpse that starts at `firstTick`, with rows standardised and jumps taken out. Channels are
 * scaled and steps are limited by medians, which one tick cannot move, so a jump of any size (a gain
 * change, a splice, a run of lost packets) weighs no more than a brisk step of the walk itself.
 */
export function glimpseOf(channels: Matrix, firstTick = 0): Matrix {
  const glimpse = zeroMatrix(channels.rows, GLIMPSE_TICKS);
  const squares = new Float64Array(GLIMPSE_TICKS);
  for (let channel = 0; channel < channels.rows; channel++) {
    const [row, steps] = [rowOf(channels, channel).subarray(firstTick), rowOf(glimpse, channel)];
    for (let t = 1; t < GLIMPSE_TICKS; t++) steps[t] = row[t]! - row[t - 1]!;
    const typical = typicalSize(steps);
    for (let t = 1; t < GLIMPSE_TICKS; t++) {
      steps[t]! /= typical;
      squares[t]! += steps[t]! ** 2;
    }
  }
  const lengths = squares.map(Math.sqrt);
  const limit = LARGEST_STEP * typicalSize(lengths);
  const shares = lengths.map((length) => Math.min(1, limit / length));
  for (let channel = 0; channel < channels.rows; channel++) {
    const row = rowOf(glimpse, channel);
    for (let t = 1; t < GLIMPSE_TICKS; t++) row[t] = row[t - 1]! + row[t]! * shares[t]!;
    standardise(row);
  }
  return glimpse;
}

/** Zeros are left out: coarse values often do not change at all. */
function typicalSize(steps: Float32Array | Float64Array): number {
  const sizes: number[] = [];
  for (const step of steps) if (step !== 0) sizes.push(Math.abs(step));
  return sizes.length ? median(sizes) : 1;
}
