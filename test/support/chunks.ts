import * as fc from 'fast-check';

export const chunkSizes = fc.array(
  fc.oneof(fc.integer({ min: 1, max: 40 }), fc.integer({ min: 1, max: 40_000 })),
  {
    minLength: 1,
  },
);

/** Cuts bytes into chunks of the given sizes, over and over. */
export function* chunksOf(bytes: Uint8Array, sizes: number[]) {
  for (let at = 0, turn = 0; at < bytes.length; turn++) {
    const size = sizes[turn % sizes.length];
    yield bytes.subarray(at, at + size);
    at += size;
  }
}
