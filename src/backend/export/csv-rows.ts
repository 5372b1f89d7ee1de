import { type Layout, valuesPerPacket } from '../../core/csi/layout.ts';
import { range } from '../../core/math/statistics.ts';

/** Enough that the largest 16-bit I and Q round back exactly. */
const DECIMALS = 7;
const SCALE = 10 ** DECIMALS;
/** A comma, five digits or a sign, and the point. */
const MOST_BYTES_PER_NUMBER = DECIMALS + 7;
const COMMA = 0x2c;
const MINUS = 0x2d;
const POINT = 0x2e;
const ZERO = 0x30;

/** The paper's rows for some packets of `iq`: tone indices, then each stream's amplitudes, then each stream's phases. */
export function csvRows(layout: Layout, iq: Int16Array, packets: ArrayLike<number>): Buffer {
  const stride = valuesPerPacket(layout);
  const tones = range(layout.subcarriers.length).join(',');
  const text = Buffer.allocUnsafe(packets.length * (tones.length + stride * MOST_BYTES_PER_NUMBER + 2));
  let at = 0;
  for (let row = 0; row < packets.length; row++) {
    const first = packets[row]! * stride;
    at += text.write(tones, at, 'latin1');
    for (let i = first; i < first + stride; i += 2)
      at = putCell(text, at, Math.sqrt(iq[i]! ** 2 + iq[i + 1]! ** 2));
    for (let i = first; i < first + stride; i += 2) at = putCell(text, at, Math.atan2(iq[i + 1]!, iq[i]!));
    at += text.write('\r\n', at, 'latin1');
  }
  return text.subarray(0, at);
}

/** A study has tens of millions of cells, and `toFixed` would make a string for each. */
function putCell(text: Buffer, start: number, value: number): number {
  let at = start;
  text[at++] = COMMA;
  if (value < 0) text[at++] = MINUS;
  const scaled = Math.round(Math.abs(value) * SCALE);
  const whole = Math.floor(scaled / SCALE);
  let wholeDigits = 1;
  for (let limit = 10; limit <= whole; limit *= 10) wholeDigits++;
  at = putDigits(text, at, whole, wholeDigits);
  text[at++] = POINT;
  return putDigits(text, at, scaled - whole * SCALE, DECIMALS);
}

function putDigits(text: Buffer, start: number, value: number, digits: number): number {
  for (let at = start + digits - 1, rest = value | 0; at >= start; at--, rest = (rest / 10) | 0) {
    text[at] = ZERO + (rest % 10);
  }
  return start + digits;
}
