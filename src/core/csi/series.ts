import { type Layout, valuesPerPacket } from './layout.ts';
import type { TimedPacket } from './packet.ts';

/** The packets of one layout within a stretch of time, such as a walk. They need not be evenly spaced. */
export interface PacketSeries {
  layout: Layout;
  durationUs: number;
  /** From the start of the stretch, ascending, below `durationUs`. */
  tUs: Float64Array;
  /** [packet][stream][tone][real, imaginary]. */
  iq: Int16Array;
}

/** `packets` must all have `layout` and lie in [startUs, endUs). */
export function seriesOf(
  layout: Layout,
  packets: readonly Pick<TimedPacket, 'tUs' | 'iq'>[],
  startUs: number,
  endUs: number,
): PacketSeries {
  const stride = valuesPerPacket(layout);
  const iq = new Int16Array(packets.length * stride);
  for (const [index, packet] of packets.entries()) iq.set(packet.iq, index * stride);
  return { layout, durationUs: endUs - startUs, tUs: Float64Array.from(packets, (p) => p.tUs - startUs), iq };
}

/** The packets of a series, placed at `startUs` on a recording's clock. Their `iq` are views. */
export function packetsOf({ layout, tUs, iq }: PacketSeries, startUs = 0): TimedPacket[] {
  const stride = valuesPerPacket(layout);
  return Array.from(tUs, (time, index) => ({
    layout,
    iq: iq.subarray(index * stride, (index + 1) * stride),
    tUs: Math.round(startUs + time),
    deviceUs: null,
    sequence: null,
    rssiDbm: null,
  }));
}

/** The part in [fromUs, toUs), with its clock restarted. Its `iq` is a view. */
export function sliceSeries(series: PacketSeries, fromUs: number, toUs: number): PacketSeries {
  const [first, end] = [firstPacketFrom(series, fromUs), firstPacketFrom(series, toUs)];
  const stride = valuesPerPacket(series.layout);
  return {
    layout: series.layout,
    durationUs: toUs - fromUs,
    tUs: series.tUs.slice(first, end).map((time) => time - fromUs),
    iq: series.iq.subarray(first * stride, end * stride),
  };
}

/**
 * For each of `steps` even ticks, the index of the packet nearest in time. Packets are picked, never
 * blended, because each has its own random phase offset.
 */
export function evenGrid({ tUs }: PacketSeries, stepUs: number, steps: number): Int32Array {
  const picks = new Int32Array(steps);
  let packet = 0;
  for (let step = 0; step < steps; step++) {
    const tickUs = step * stepUs;
    while (packet + 1 < tUs.length && tUs[packet + 1]! - tickUs < tickUs - tUs[packet]!) packet++;
    picks[step] = packet;
  }
  return picks;
}

function firstPacketFrom({ tUs }: PacketSeries, timeUs: number): number {
  let [low, high] = [0, tUs.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (tUs[middle]! < timeUs) low = middle + 1;
    else high = middle;
  }
  return low;
}
