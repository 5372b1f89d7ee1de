import type { Random } from '../../src/core/math/random.ts';

const TELLING_BYTES = [0, 1, 0x7f, 0x80, 0xbb, 0xff, ...Buffer.from('\n\r",;[]-.e ')];

/** A copy with a few bytes changed, and stretches dropped, repeated or blanked. */
export function mutated(sample: Uint8Array, random: Random) {
  let bytes = Buffer.from(sample);
  for (let edits = 1 + random.below(6); edits > 0; edits--) {
    // Headers come first, and deserve more than their share.
    const from = random.below(1 + Math.min(bytes.length, random.below(3) ? bytes.length : 120));
    const to = Math.min(bytes.length, from + 2 ** random.below(12));
    const telling = TELLING_BYTES[random.below(TELLING_BYTES.length)];
    const edit = [
      () => bytes.fill(random.below(256), from, Math.min(to, from + 1)),
      () => bytes.fill(telling, from, Math.min(to, from + 1)),
      () => bytes.fill(telling, from, to),
      () => Buffer.concat([bytes.subarray(0, from), bytes.subarray(to)]),
      () => Buffer.concat([bytes.subarray(0, to), bytes.subarray(from)]),
      () => bytes.subarray(0, to),
    ][random.below(6)];
    bytes = edit();
  }
  return bytes;
}
