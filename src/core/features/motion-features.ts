import FFT from 'fft.js';
import type { Layout } from '../csi/layout.ts';
import type { PacketSeries } from '../csi/series.ts';
import { writeUnitBytes } from '../math/byte-rows.ts';
import { type Matrix, rowOf } from '../math/matrix.ts';
import { range } from '../math/statistics.ts';
import { bandPlanOf } from './band-plan.ts';
import { MOTION_RATE_HZ, onTicks } from './motion-channels.ts';
import { persistenceOf } from './motion-level.ts';
import { packetChannels } from './packet-channels.ts';

/** A walk, described so that neither its start nor its length matters. Both parts are byte rows. */
export interface MotionFeatures {
  /** Which channels lead which. It changes sign when the walk is reversed. */
  order: Int8Array;
  /** Which channels move together. It stays the same when the walk is reversed. */
  place: Int8Array;
  /** As `motionLevel` gives it. */
  level: number;
}

/**
 * Leads are measured in four ranges, split at these lags. A lag shows most in the frequency for which it
 * is a quarter turn, so each range is one band of the cross-spectrum, which is cheaper than lagged products.
 */
const LAG_SPLITS_S = [0.4, 0.2, 0.08];
const LAG_RANGES = LAG_SPLITS_S.length + 1;

/** Neighbouring channels say much the same, so a spread of pairs does as well as all of them. */
const MOST_PAIRS = 1280;
/** Short windows are padded to this many ticks, so that even the slowest range has frequencies in it. */
const SHORTEST_TRANSFORM = 128;

/** The length of `order`, and of `place`. */
export function featureLength(layout: Layout): number {
  const { channels } = bandPlanOf(layout);
  return LAG_RANGES * channels * pairOffsets(channels).length;
}

export function motionFeatures(series: PacketSeries): MotionFeatures {
  const packets = packetChannels(series);
  const spectra = spectraOf(onTicks(packets, series.durationUs));
  const offsets = pairOffsets(spectra.rows);
  const pairs = spectra.rows * offsets.length;
  const [order, place] = [new Int8Array(LAG_RANGES * pairs), new Int8Array(LAG_RANGES * pairs)];
  const [leads, agreements] = [new Float64Array(pairs), new Float64Array(pairs)];
  const bins = spectra.columns / 2;
  const splits = LAG_SPLITS_S.map((lagS) => Math.round((2 * bins) / (4 * lagS * MOTION_RATE_HZ)));
  const edges = [1, ...splits, bins];
  for (let index = 0; index < LAG_RANGES; index++) {
    crossSpectrum(spectra, offsets, edges[index]!, edges[index + 1]!, leads, agreements);
    writeUnitBytes(leads, order.subarray(index * pairs, (index + 1) * pairs));
    writeUnitBytes(agreements, place.subarray(index * pairs, (index + 1) * pairs));
  }
  return { order, place, level: persistenceOf(packets) };
}

/** Each channel is paired with those this many further on, counting round the end. */
function pairOffsets(channels: number): number[] {
  const furthest = Math.floor((channels - 1) / 2);
  const count = Math.max(1, Math.min(furthest, Math.floor(MOST_PAIRS / channels)));
  return range(count).map((index) => 1 + Math.floor((index * furthest) / count));
}

/** One row a channel: [frequency][real, imaginary], up to half the tick rate. */
function spectraOf(channels: Matrix): Matrix {
  const size = Math.max(SHORTEST_TRANSFORM, 2 ** Math.ceil(Math.log2(channels.columns)));
  const fft = new FFT(size);
  const [signal, spectrum] = [new Float64Array(size), new Float64Array(2 * size)];
  const lowerHalf = spectrum.subarray(0, size);
  const values = new Float32Array(channels.rows * size);
  for (let channel = 0; channel < channels.rows; channel++) {
    signal.set(rowOf(channels, channel));
    fft.realTransform(spectrum, signal);
    values.set(lowerHalf, channel * size);
  }
  return { rows: channels.rows, columns: size, values };
}

/** Σ a·conj(b) over the frequencies [from, to), for each pair: imaginary in `leads`, real in `agreements`. */
function crossSpectrum(
  { rows, columns, values }: Matrix,
  offsets: readonly number[],
  from: number,
  to: number,
  leads: Float64Array,
  agreements: Float64Array,
): void {
  for (let channel = 0, pair = 0; channel < rows; channel++) {
    for (let index = 0; index < offsets.length; index++, pair++) {
      const apart = (((channel + offsets[index]!) % rows) - channel) * columns;
      let re = 0;
      let im = 0;
      for (let at = channel * columns + 2 * from, end = channel * columns + 2 * to; at < end; at += 2) {
        re += values[at]! * values[at + apart]! + values[at + 1]! * values[at + apart + 1]!;
        im += values[at + 1]! * values[at + apart]! - values[at]! * values[at + apart + 1]!;
      }
      agreements[pair] = re;
      leads[pair] = im;
    }
  }
}
