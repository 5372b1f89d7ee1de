import { type Layout, streamCount, valuesPerPacket } from '../csi/layout.ts';
import { evenGrid, type PacketSeries } from '../csi/series.ts';
import { type Matrix, rowOf, zeroMatrix } from '../math/matrix.ts';
import { mean, standardDeviation } from '../math/statistics.ts';

/** Whatever the packet rate, the channels tick at this one. */
export const MOTION_RATE_HZ = 20;
const BANDS = 7;

function pairsOf(layout: Layout): [number, number][] {
  const pairs: [number, number][] = [];
  const streams = streamCount(layout);
  for (let a = 0; a < streams; a++) for (let b = a + 1; b < streams; b++) pairs.push([a, b]);
  return pairs.slice(0, 6);
}

/** One row a channel and one column a tick. Each row has zero mean and unit variance, or is all zero. */
export function motionChannels(series: PacketSeries): Matrix {
  const { layout, iq } = series;
  const [streams, tones, pairs] = [streamCount(layout), layout.subcarriers.length, pairsOf(layout)];
  const ticks = Math.max(1, Math.round((series.durationUs / 1e6) * MOTION_RATE_HZ));
  const picks = evenGrid(series, 1e6 / MOTION_RATE_HZ, ticks);
  const channels = zeroMatrix((streams + pairs.length) * BANDS, ticks);
  if (series.tUs.length === 0) return channels;
  const edge = (band: number): number => Math.round((band * tones) / BANDS);
  for (const [tick, packet] of picks.entries()) {
    const base = packet * valuesPerPacket(layout);
    let total = 0;
    for (let row = 0; row < streams * BANDS; row++) {
      const [start, band] = [base + Math.floor(row / BANDS) * tones * 2, row % BANDS];
      let level = 0;
      for (let k = edge(band); k < edge(band + 1); k++)
        level += Math.sqrt(iq[start + 2 * k]! ** 2 + iq[start + 2 * k + 1]! ** 2);
      level = Math.log(level / Math.max(1, edge(band + 1) - edge(band)) + 1);
      channels.values[row * ticks + tick] = level;
      total += level;
    }
    for (let row = 0; row < streams * BANDS; row++)
      channels.values[row * ticks + tick]! -= total / (streams * BANDS);
  }
  const [re, im] = [new Float64Array(ticks), new Float64Array(ticks)];
  for (const [pair, [a, b]] of pairs.entries()) {
    for (let band = 0; band < BANDS; band++) {
      for (const [tick, packet] of picks.entries()) {
        const base = packet * valuesPerPacket(layout);
        let [x, y] = [0, 0];
        for (let k = edge(band); k < edge(band + 1); k++) {
          const [p, q] = [base + (a * tones + k) * 2, base + (b * tones + k) * 2];
          x += iq[p]! * iq[q]! + iq[p + 1]! * iq[q + 1]!;
          y += iq[p + 1]! * iq[q]! - iq[p]! * iq[q + 1]!;
        }
        const length = Math.sqrt(x * x + y * y) || 1;
        re[tick] = x / length;
        im[tick] = y / length;
      }
      const [x, y, row] = [mean(re), mean(im), rowOf(channels, (streams + pair) * BANDS + band)];
      for (let t = 0; t < ticks; t++) row[t] = Math.atan2(im[t]! * x - re[t]! * y, re[t]! * x + im[t]! * y);
    }
  }
  for (let channel = 0; channel < channels.rows; channel++) {
    const row = rowOf(channels, channel);
    const [centre, spread] = [mean(row), standardDeviation(row)];
    for (let t = 0; t < ticks; t++) row[t] = spread > 1e-6 ? (row[t]! - centre) / spread : 0;
  }
  return channels;
}
