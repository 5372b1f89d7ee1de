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
  return describeMotion(series).features;
}

/** Also gives the channels that the features were made from, as `motionChannels` does. */
export function describeMotion(series: PacketSeries): { features: MotionFeatures; channels: Matrix } {
  const packets = packetChannels(series);
  const channels = onTicks(packets, series.durationUs);
  const spectra = spectraOf(channels);
  const offsets = pairOffsets(spectra.length);
  const pairs = spectra.length * offsets.length;
  const [order, place] = [new Int8Array(LAG_RANGES * pairs), new Int8Array(LAG_RANGES * pairs)];
  const [leads, agreements] = [new Float64Array(pairs), new Float64Array(pairs)];
  const bins = spectra[0]!.length / 2;
  const splits = LAG_SPLITS_S.map((lagS) => Math.round((2 * bins) / (4 * lagS * MOTION_RATE_HZ)));
  const edges = [1, ...splits, bins];
  for (let index = 0; index < LAG_RANGES; index++) {
    crossSpectrum(spectra, offsets, edges[index]!, edges[index + 1]!, leads, agreements);
    writeUnitBytes(leads, order.subarray(index * pairs, (index + 1) * pairs));
    writeUnitBytes(agreements, place.subarray(index * pairs, (index + 1) * pairs));
  }
  return { features: { order, place, level: persistenceOf(packets) }, channels };
}

/** Each channel is paired with those this many further on, counting round the end. An even number. */
function pairOffsets(channels: number): number[] {
  const furthest = Math.floor((channels - 1) / 2);
  const count = 2 * Math.max(1, Math.floor(Math.min(furthest, MOST_PAIRS / channels) / 2));
  return range(count).map((index) => 1 + Math.floor((index * furthest) / count));
}

/** One a channel: [frequency][real, imaginary], up to half the tick rate. */
function spectraOf(channels: Matrix): Float64Array[] {
  const size = Math.max(SHORTEST_TRANSFORM, 2 ** Math.ceil(Math.log2(channels.columns)));
  const fft = new FFT(size);
  const signal = new Float64Array(size);
  // A transform scribbles over the place of the next one.
  const spectra = new Float64Array((channels.rows + 1) * size);
  return range(channels.rows).map((channel) => {
    signal.set(rowOf(channels, channel));
    fft.realTransform(spectra.subarray(channel * size, (channel + 2) * size), signal);
    return spectra.subarray(channel * size, (channel + 1) * size);
  });
}

/**
 * Σ a·conj(b) over the frequencies [from, to), for each pair: imaginary in `leads`, real in `agreements`.
 * A channel meets two partners at a time, which shares the reading of it.
 */
function crossSpectrum(
  spectra: readonly Float64Array[],
  offsets: readonly number[],
  from: number,
  to: number,
  leads: Float64Array,
  agreements: Float64Array,
): void {
  for (let channel = 0, pair = 0; channel < spectra.length; channel++) {
    const own = spectra[channel]!;
    for (let index = 0; index < offsets.length; index += 2, pair += 2) {
      const first = spectra[(channel + offsets[index]!) % spectra.length]!;
      const second = spectra[(channel + offsets[index + 1]!) % spectra.length]!;
      let firstRe = 0;
      let firstIm = 0;
      let secondRe = 0;
      let secondIm = 0;
      for (let at = 2 * from; at < 2 * to; at += 2) {
        const re = own[at]!;
        const im = own[at + 1]!;
        firstRe += re * first[at]! + im * first[at + 1]!;
        firstIm += im * first[at]! - re * first[at + 1]!;
        secondRe += re * second[at]! + im * second[at + 1]!;
        secondIm += im * second[at]! - re * second[at + 1]!;
      }
      agreements[pair] = firstRe;
      leads[pair] = firstIm;
      agreements[pair + 1] = secondRe;
      leads[pair + 1] = secondIm;
    }
  }
}
