import type { PacketSeries } from '../csi/series.ts';
import { Failure } from '../failure.ts';
import { type Matrix, rowOf, zeroMatrix } from '../math/matrix.ts';
import { type PacketChannels, packetChannels, standardise } from './packet-channels.ts';

/** Whatever the packet rate, the channels tick at this one. */
export const MOTION_RATE_HZ = 20;
const TICK_US = 1e6 / MOTION_RATE_HZ;
const HOUR_US = 3600e6;
/** Memory goes by a walk's length, however few its packets. */
const LONGEST_HOURS = 3;

/** One row a channel and one column a tick. Each row has zero mean and unit variance, or is all zero. */
export function motionChannels(series: PacketSeries): Matrix {
  return onTicks(packetChannels(series), series.durationUs);
}

/** A tick is the mean of the packets nearest to it, or is interpolated if there are none. */
export function onTicks({ tUs, channels }: PacketChannels, durationUs: number): Matrix {
  if (durationUs > LONGEST_HOURS * HOUR_US) {
    throw new Failure(
      'limit',
      `One walk lasts ${(durationUs / HOUR_US).toFixed(1)} hours, and the motion model takes up to ${LONGEST_HOURS}.`,
      'Trim or exclude it in Review.',
    );
  }
  const ticks = Math.max(1, Math.round(durationUs / TICK_US));
  const tickOf = Int32Array.from(tUs, (timeUs) => Math.min(ticks - 1, Math.round(timeUs / TICK_US)));
  const counts = new Int32Array(ticks);
  for (const tick of tickOf) counts[tick]!++;
  const shares = Float64Array.from(tickOf, (tick) => 1 / counts[tick]!);
  const result = zeroMatrix(channels.rows, ticks);
  for (let channel = 0; channel < channels.rows; channel++) {
    const [packets, row] = [rowOf(channels, channel), rowOf(result, channel)];
    for (let i = 0; i < packets.length; i++) row[tickOf[i]!]! += packets[i]! * shares[i]!;
    bridgeGaps(row, tickOf);
    standardise(row);
  }
  return result;
}

function bridgeGaps(row: Float32Array, filled: Int32Array): void {
  for (let i = 1; i < filled.length; i++) {
    const from = filled[i - 1]!;
    const to = filled[i]!;
    for (let tick = from + 1; tick < to; tick++)
      row[tick] = row[from]! + ((row[to]! - row[from]!) * (tick - from)) / (to - from);
  }
}
