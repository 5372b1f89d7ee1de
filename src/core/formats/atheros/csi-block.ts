import { type Layout, mirroredSubcarriers, streamCount } from '../../csi/layout.ts';
import { sharedLayout } from '../layouts.ts';
import type { AtherosRecord } from './record.ts';

// The block is a stream of 10-bit numbers, lowest bit first: imaginary then real, for each stream of each
// tone. Five bytes hold two complex values.

/** By number of tones. */
export const SUBCARRIERS: ReadonlyMap<number, readonly number[]> = new Map([
  [56, mirroredSubcarriers(1, 28)],
  [114, mirroredSubcarriers(2, 58)],
]);
const MAX_CHAINS = 3;

/** Undefined where the header describes no block of the length that the record has. */
export function layoutOf({ tx, rx, tones, csiLength }: AtherosRecord): Layout | undefined {
  if (csiLength === 0 || csiLength !== tx * rx * tones * 2.5) return undefined;
  const subcarriers = SUBCARRIERS.get(tones);
  return subcarriers && tx <= MAX_CHAINS && rx <= MAX_CHAINS ? sharedLayout(tx, rx, subcarriers) : undefined;
}

/** Writes [stream][tone] from `to` on, each element being one pair of an Int16Array: real, imaginary. */
export function unpackCsi(
  { view, csiAt, tx, rx, tones }: AtherosRecord,
  pairs: Int32Array,
  to: number,
): void {
  const streams = tx * rx;
  // Two tones take a whole number of bytes, whatever the number of streams.
  const stride = streams * 5;
  for (let stream = 0; stream < streams; stream++) {
    const [even, odd] = [wordOf(stream), wordOf(stream + streams)];
    const [evenShift, oddShift] = [shiftOf(stream), shiftOf(stream + streams)];
    let at = csiAt;
    for (const end = to + tones; to < end; to += 2, at += stride) {
      pairs[to] = pairOf(view.getInt32(at + even, true) << evenShift);
      pairs[to + 1] = pairOf(view.getInt32(at + odd, true) << oddShift);
    }
  }
}

/** Where the four bytes start that hold a value, never reaching past the five that it shares. */
function wordOf(position: number): number {
  return (position >> 1) * 5 + (position & 1);
}

/** How far the value is from the top of those four bytes. */
function shiftOf(position: number): number {
  return position & 1 ? 0 : 12;
}

/** From real in bits 22–31 and imaginary in bits 12–21. */
function pairOf(word: number): number {
  return ((word >> 22) & 0xffff) | (((word << 10) >> 22) << 16);
}

/** Values beyond the radio's ten bits saturate. */
export function packCsi(layout: Layout, iq: Int16Array, view: DataView, at: number): void {
  const [streams, tones] = [streamCount(layout), layout.subcarriers.length];
  for (let position = 0; position < streams * tones; position++) {
    const from = ((position % streams) * tones + Math.floor(position / streams)) * 2;
    const word = ((tenBits(iq[from]!) << 22) | (tenBits(iq[from + 1]!) << 12)) >>> shiftOf(position);
    const to = at + wordOf(position);
    view.setInt32(to, view.getInt32(to, true) | word, true);
  }
}

function tenBits(value: number): number {
  return Math.max(-512, Math.min(511, value)) & 0x3ff;
}
