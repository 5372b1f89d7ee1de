import { readFileSync } from 'node:fs';
import { HEADER } from '../../src/core/formats/atheros/record.ts';

/** A big-endian Atheros log as anybody would first decode it: no checks, and values in the file's order. */
export function decodePlainly(path: string): Int16Array[] {
  const bytes = readFileSync(path);
  const packets: Int16Array[] = [];
  for (let start = 0; start < bytes.length; start += 2 + bytes.readUInt16BE(start)) {
    const header = start + 2;
    const values = new Int16Array(bytes.readUInt16BE(header + HEADER.csiLength) * 0.8);
    let at = header + HEADER.bytes;
    let bits = 0;
    let held = 0;
    for (let index = 0; index < values.length; index++) {
      if (held < 10) {
        bits |= (bytes[at]! | (bytes[at + 1]! << 8)) << held;
        held += 16;
        at += 2;
      }
      values[index] = (bits << 22) >> 22;
      bits >>>= 10;
      held -= 10;
    }
    packets.push(values);
  }
  return packets;
}
