import type { PacketSeries } from '../csi/series.ts';
import { motionChannels } from './motion-channels.ts';

/** Above this level, somebody is moving. */
export const MOVING_LEVEL = 0.13;

/** Near 0 in a still room and towards 1 as a body moves, whatever the signal's strength. */
export function motionLevel(series: PacketSeries): number {
  const { rows, columns, values } = motionChannels(series);
  let total = 0;
  for (let i = 0; i < values.length; i++) if (i % columns) total += values[i]! * values[i - 1]!;
  return total / (rows * columns);
}

export function isMoving(series: PacketSeries): boolean {
  return motionLevel(series) > MOVING_LEVEL;
}
