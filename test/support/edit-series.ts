import { valuesPerPacket } from '../../src/core/csi/layout.ts';
import type { PacketSeries } from '../../src/core/csi/series.ts';

/** The same packets in the opposite order. */
export function reversedInTime(series: PacketSeries): PacketSeries {
  const stride = valuesPerPacket(series.layout);
  const last = series.tUs.length - 1;
  const iq = series.iq.map((_, at) => series.iq[(last - Math.floor(at / stride)) * stride + (at % stride)]);
  return { ...series, iq };
}

/** Multiplies each complex value by a gain and a turn, chosen by its packet and its place in the packet. */
export function distorted(
  series: PacketSeries,
  factorAt: (packet: number, position: number) => [gain: number, radians: number],
): PacketSeries {
  const stride = valuesPerPacket(series.layout);
  const iq = new Int16Array(series.iq.length);
  for (let at = 0; at < iq.length; at += 2) {
    const [gain, radians] = factorAt(Math.floor(at / stride), (at % stride) / 2);
    const [x, y] = [gain * Math.cos(radians), gain * Math.sin(radians)];
    iq[at] = Math.round(series.iq[at] * x - series.iq[at + 1] * y);
    iq[at + 1] = Math.round(series.iq[at] * y + series.iq[at + 1] * x);
  }
  return { ...series, iq };
}

/** What a radio with one antenna at each end would have reported. */
export function firstStream(series: PacketSeries): PacketSeries {
  const layout = { ...series.layout, tx: 1, rx: 1 };
  const iq = series.iq.filter((_, at) => at % valuesPerPacket(series.layout) < valuesPerPacket(layout));
  return { ...series, layout, iq };
}
