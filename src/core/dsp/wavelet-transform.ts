import { median } from '../math/statistics.ts';
import { MAD_TO_SIGMA } from './hampel.ts';
import { FILTERS, type Wavelet } from './wavelets.ts';

export const DETAIL_RULES = ['zero', 'soft'] as const;
type DetailRule = (typeof DETAIL_RULES)[number];

interface Decomposition {
  approximation: Float64Array;
  /** Finest first. */
  details: Float64Array[];
}

/** The discrete wavelet transform, with the series mirrored at its ends. */
export function decompose(series: Float64Array, wavelet: Wavelet, level: number): Decomposition {
  const { low, high } = FILTERS[wavelet];
  const details: Float64Array[] = [];
  let approximation = series;
  while (details.length < level) {
    const padded = mirrored(approximation, low.length - 1);
    details.push(halved(padded, high));
    approximation = halved(padded, low);
  }
  return { approximation, details };
}

/** Keeps the slow part of a series, and drops its details or shrinks them by the universal threshold. */
export function denoise(
  series: Float64Array,
  wavelet: Wavelet,
  level: number,
  rule: DetailRule,
): Float64Array {
  if (level === 0) return series;
  const { low, high } = FILTERS[wavelet];
  const { approximation, details } = decompose(series, wavelet, level);
  const threshold = rule === 'soft' ? universalThreshold(details[0]!, series.length) : null;
  return details.reduceRight((coarser, detail, depth) => {
    const finer = new Float64Array((details[depth - 1] ?? series).length);
    addDoubled(finer, coarser, low);
    if (threshold !== null) addDoubled(finer, shrunk(detail, threshold), high);
    return finer;
  }, approximation);
}

/** Donoho and Johnstone's: the most that noise alone is likely to reach, judged by the finest details. */
function universalThreshold(finest: Float64Array, length: number): number {
  return MAD_TO_SIGMA * median(finest.map(Math.abs)) * Math.sqrt(2 * Math.log(length));
}

function shrunk(detail: Float64Array, threshold: number): Float64Array {
  return detail.map((value) => Math.sign(value) * Math.max(Math.abs(value) - threshold, 0));
}

function mirrored(series: Float64Array, margin: number): Float64Array {
  const padded = new Float64Array(series.length + 2 * margin);
  const period = 2 * series.length;
  padded.set(series, margin);
  for (let step = 0; step < margin; step++) {
    const inward = Math.min(step % period, period - 1 - (step % period));
    padded[margin - 1 - step] = series[inward]!;
    padded[margin + series.length + step] = series[series.length - 1 - inward]!;
  }
  return padded;
}

/** Filters, and keeps every second value. */
function halved(padded: Float64Array, filter: Float64Array): Float64Array {
  const result = new Float64Array((padded.length - filter.length + 1) >> 1);
  for (let at = 0; at < result.length; at++) {
    let total = 0;
    for (let tap = 0; tap < filter.length; tap++)
      total += filter[tap]! * padded[2 * at + filter.length - tap]!;
    result[at] = total;
  }
  return result;
}

/** The reverse of `halved`, added to `target`. */
function addDoubled(target: Float64Array, coefficients: Float64Array, filter: Float64Array): void {
  for (let at = 0; at < target.length; at++) {
    let total = 0;
    for (let tap = 1 - (at % 2); tap < filter.length; tap += 2) {
      total += filter[tap]! * coefficients[(at + tap - 1) >> 1]!;
    }
    target[at]! += total;
  }
}
