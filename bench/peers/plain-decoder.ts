import { readFileSync } from 'node:fs';
import { HEADER } from '../../src/core/formats/atheros/record.ts';

const VALUES_PER_BYTE = 8 / 10;

/** A big-endian Atheros log's CSI alone, into one array, with no checks and in the file's order. */
export function decodePlainly(path: string): Int16Array {
  const bytes = readFileSync(path);
  const all = new Int16Array(Math.ceil(bytes.length * VALUES_PER_BYTE));
  let count = 0;
  for (let start = 0; start < bytes.length; start += 2 + bytes.readUInt16BE(start)) {
    const header = start + 2;
    const end = count + bytes.readUInt16BE(header + HEADER.csiLength) * VALUES_PER_BYTE;
    let at = header + HEADER.bytes;
    let bits = 0;
    let held = 0;
    while (count < end) {
      if (held < 10) {
        bits |= (bytes[at]! | (bytes[at + 1]! << 8)) << held;
        held += 16;
        at += 2;
      }
      all[count++] = (bits << 22) >> 22;
      bits >>>= 10;
      held -= 10;
    }
  }
  return all.subarray(0, count);
}
