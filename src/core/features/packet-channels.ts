import { streamCount, valuesPerPacket } from '../csi/layout.ts';
import type { PacketSeries } from '../csi/series.ts';
import { angleOf } from '../math/angle.ts';
import { type Matrix, rowOf, zeroMatrix } from '../math/matrix.ts';
import { mean, range } from '../math/statistics.ts';
import { type BandPlan, bandPlanOf } from './band-plan.ts';

/** What a body does to the radio channel, with the radio's own gain steps and clock offsets taken out. */
export interface PacketChannels {
  /** The packets that were used. */
  tUs: number[];
  /** One row a channel and one column a packet, standardised and clipped. */
  channels: Matrix;
}

/** Packets closer than this add cost and nothing about a walker. */
const CLOSEST_PACKETS_US = 9000;
/** In standard deviations, so that one garbled packet cannot outweigh the walk. */
const CLIP = 3;

/** The packets in use, and where to find them. */
interface Reading extends BandPlan {
  iq: Int16Array;
  /** Where each packet begins in `iq`. */
  packets: Int32Array;
  streams: number;
  subcarriers: readonly number[];
}

/** One complex number a packet. */
interface Phasors {
  re: Float64Array;
  im: Float64Array;
}

export function packetChannels({ layout, tUs, iq }: PacketSeries): PacketChannels {
  const used = thinned(tUs);
  const plan = bandPlanOf(layout);
  const reading: Reading = {
    ...plan,
    iq,
    packets: Int32Array.from(used, (packet) => packet * valuesPerPacket(layout)),
    streams: streamCount(layout),
    subcarriers: layout.subcarriers,
  };
  const channels = zeroMatrix(plan.channels, used.length);
  const rows = range(plan.channels).map((channel) => rowOf(channels, channel));
  const take = (count: number): Float32Array[] => rows.splice(0, count);
  const byStream = (): Float32Array[][] => range(reading.streams).map(() => take(plan.starts.length));
  writeAmplitudes(reading, take(reading.streams), byStream());
  writePhaseShapes(reading, byStream());
  writeLinkPhases(reading, rows);
  for (let channel = 0; channel < channels.rows; channel++) standardise(rowOf(channels, channel), CLIP);
  return { tUs: used.map((packet) => tUs[packet]!), channels };
}

/** To zero mean and unit variance, in place. A row that never changes becomes all zero. */
export function standardise(row: Float32Array, clip = Infinity): void {
  let total = 0;
  let squares = 0;
  for (let i = 0; i < row.length; i++) {
    total += row[i]!;
    squares += row[i]! * row[i]!;
  }
  const centre = total / row.length;
  const variance = squares / row.length - centre * centre;
  const scale = variance > 1e-10 ? 1 / Math.sqrt(variance) : 0;
  for (let i = 0; i < row.length; i++) {
    const value = (row[i]! - centre) * scale;
    row[i] = value > clip ? clip : Math.max(value, -clip);
  }
}

function thinned(tUs: Float64Array): number[] {
  const used: number[] = [];
  let nextUs = -Infinity;
  for (let packet = 0; packet < tUs.length; packet++) {
    if (tUs[packet]! < nextUs) continue;
    used.push(packet);
    nextUs = tUs[packet]! + CLOSEST_PACKETS_US;
  }
  return used;
}

function offsetOf({ starts, subcarriers }: Reading, stream: number, band: number): number {
  return 2 * (stream * subcarriers.length + starts[band]!);
}

/** Log power: each band against its stream, and each stream against the packet. Gain steps cancel. */
function writeAmplitudes(reading: Reading, levels: Float32Array[], shapes: Float32Array[][]): void {
  for (const [stream, bands] of shapes.entries()) {
    for (const [band, row] of bands.entries()) writeLogPower(reading, offsetOf(reading, stream, band), row);
    levels[stream]!.set(removeCommonPart(bands));
  }
  removeCommonPart(levels);
}

function writeLogPower({ iq, packets, width }: Reading, offset: number, row: Float32Array): void {
  for (let packet = 0; packet < packets.length; packet++) {
    let power = 0;
    for (let at = packets[packet]! + offset, end = at + 2 * width; at < end; at += 2)
      power += iq[at]! * iq[at]! + iq[at + 1]! * iq[at + 1]!;
    row[packet] = Math.log(power / width + 1);
  }
}

/**
 * How phase bends across each stream's bands. Steps from band to band cancel the carrier's offset, and
 * the step that all of them share is the sampling clock's.
 */
function writePhaseShapes(reading: Reading, shapes: Float32Array[][]): void {
  const { starts, width, subcarriers, packets } = reading;
  const steps = shapes.map((_, stream) =>
    range(starts.length - 1).map((band) =>
      phaseChange(reading, offsetOf(reading, stream, band + 1), offsetOf(reading, stream, band)),
    ),
  );
  const shared = sumOf(steps.flat(), packets.length);
  const tilt = shared.re.map((re, packet) => angleOf(shared.im[packet]!, re));
  const centres = starts.map((start) => mean(subcarriers.slice(start, start + width)));
  const usualSpacing = (centres.at(-1)! - centres[0]!) / (centres.length - 1);
  for (const [stream, bands] of shapes.entries()) {
    for (const [band, { re, im }] of steps[stream]!.entries()) {
      // A step across unused subcarriers picks up more of the tilt than the others.
      const excess = (centres[band + 1]! - centres[band]!) / usualSpacing - 1;
      const [below, row] = [bands[band]!, bands[band + 1]!];
      for (let i = 0; i < row.length; i++) {
        const x = shared.re[i]!;
        const y = shared.im[i]!;
        row[i] = below[i]! + angleOf(im[i]! * x - re[i]! * y, re[i]! * x + im[i]! * y) - excess * tilt[i]!;
      }
    }
    removeCommonPart(bands);
  }
}

/** The phase between two streams in the same band. They share a clock, so its offsets cancel. */
function writeLinkPhases(reading: Reading, rows: Float32Array[]): void {
  const bands = reading.starts.length;
  for (const [index, row] of rows.entries()) {
    const [from, to] = reading.links[Math.floor(index / bands)]!;
    const band = index % bands;
    const { re, im } = phaseChange(reading, offsetOf(reading, from, band), offsetOf(reading, to, band));
    for (let i = 0; i < row.length; i++) row[i] = angleOf(im[i]!, re[i]!);
  }
}

/** The direction of Σ h₁·conj(h₂) over two bands, turned so that its mean over the packets is at angle 0. */
function phaseChange({ iq, packets, width }: Reading, first: number, second: number): Phasors {
  const re = new Float64Array(packets.length);
  const im = new Float64Array(packets.length);
  const apart = second - first;
  let meanRe = 0;
  let meanIm = 0;
  for (let packet = 0; packet < packets.length; packet++) {
    let x = 0;
    let y = 0;
    for (let at = packets[packet]! + first, end = at + 2 * width; at < end; at += 2) {
      const firstRe = iq[at]!;
      const firstIm = iq[at + 1]!;
      const secondRe = iq[at + apart]!;
      const secondIm = iq[at + apart + 1]!;
      x += firstRe * secondRe + firstIm * secondIm;
      y += firstIm * secondRe - firstRe * secondIm;
    }
    const scale = 1 / (Math.sqrt(x * x + y * y) || 1);
    meanRe += re[packet] = x * scale;
    meanIm += im[packet] = y * scale;
  }
  for (let packet = 0; packet < packets.length; packet++) {
    const x = re[packet]!;
    re[packet] = x * meanRe + im[packet]! * meanIm;
    im[packet] = im[packet]! * meanRe - x * meanIm;
  }
  return { re, im };
}

function sumOf(terms: readonly Phasors[], length: number): Phasors {
  const total = { re: new Float64Array(length), im: new Float64Array(length) };
  for (const { re, im } of terms) {
    for (let i = 0; i < length; i++) {
      total.re[i]! += re[i]!;
      total.im[i]! += im[i]!;
    }
  }
  return total;
}

/** Subtracts the rows' mean from each of them, and answers with it. */
function removeCommonPart(rows: readonly Float32Array[]): Float64Array {
  const common = new Float64Array(rows[0]!.length);
  const share = 1 / rows.length;
  for (const row of rows) for (let i = 0; i < row.length; i++) common[i]! += row[i]! * share;
  for (const row of rows) for (let i = 0; i < row.length; i++) row[i]! -= common[i]!;
  return common;
}
