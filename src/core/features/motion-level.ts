import type { PacketSeries } from '../csi/series.ts';
import { rowOf } from '../math/matrix.ts';
import { type PacketChannels, packetChannels } from './packet-channels.ts';

/** Above this level, somebody is moving. */
export const MOVING_LEVEL = 0.11;

/** Just under the usual 50 ms between packets, so that jitter does not skip one. */
const SHORTEST_LAG_US = 40_000;

/** Near 0 in a still room and towards 1 as a body moves, whatever the signal's strength. */
function motionLevel(series: PacketSeries): number {
  return persistenceOf(packetChannels(series));
}

export function isMoving(series: PacketSeries): boolean {
  return motionLevel(series) > MOVING_LEVEL;
}

/**
 * The channels' correlation with themselves a moment later: noise is new in each packet, and a body is
 * not. It is taken between real packets, since interpolated ones would look like motion.
 */
export function persistenceOf({ tUs, channels }: PacketChannels): number {
  const partners: number[] = [];
  for (let later = 0; later < tUs.length; ) {
    if (tUs[later]! - tUs[partners.length]! >= SHORTEST_LAG_US) partners.push(later);
    else later++;
  }
  let shared = 0;
  let energy = 0;
  for (let channel = 0; channel < channels.rows; channel++) {
    const row = rowOf(channels, channel);
    for (let packet = 0; packet < partners.length; packet++) {
      const now = row[packet]!;
      const later = row[partners[packet]!]!;
      shared += 2 * now * later;
      energy += now * now + later * later;
    }
  }
  return energy && shared / energy;
}
