export const CHIPS = ['bcm4339', 'bcm43455c0', 'bcm4358', 'bcm4366c0'] as const;
export type Chip = (typeof CHIPS)[number];

/** A convention among firmware builds rather than a rule, so the user may overrule it. */
export const CHIP_BY_TAG: ReadonlyMap<number, Chip> = new Map([
  [0x0001, 'bcm4339'],
  [0x0065, 'bcm43455c0'],
  [0xa6dc, 'bcm43455c0'],
  [0x0003, 'bcm4358'],
  [0xdead, 'bcm4358'],
  [0x006a, 'bcm4366c0'],
  [0xe834, 'bcm4366c0'],
]);

/** From the lowest bit: a shared exponent, then magnitude and sign of the imaginary part, then of the real. */
interface Packing {
  exponentBits: number;
  magnitudeBits: number;
}

const PACKINGS: Partial<Record<Chip, Packing>> = {
  bcm4358: { exponentBits: 5, magnitudeBits: 8 },
  bcm4366c0: { exponentBits: 6, magnitudeBits: 11 },
};

/** Where the firmware's own decoder puts the highest bit of a packet. */
const TOP_BIT = 10;

/** [position][real, imaginary], in the order of the FFT. */
export function readValues(view: DataView, at: number, positions: number, chip: Chip): Int16Array {
  const packing = PACKINGS[chip];
  if (packing) return unpackFloats(view, at, positions, packing);
  const values = new Int16Array(positions * 2);
  for (let part = 0; part < values.length; part++) values[part] = view.getInt16(at + 2 * part, true);
  return values;
}

function unpackFloats(view: DataView, at: number, positions: number, packing: Packing): Int16Array {
  const { exponentBits, magnitudeBits } = packing;
  const values = new Int16Array(positions * 2);
  const exponents = new Int8Array(positions);
  let topBit = Number.NEGATIVE_INFINITY;
  for (let position = 0; position < positions; position++) {
    const word = view.getInt32(at + 4 * position, true);
    const real = signedMagnitude(word >> (exponentBits + magnitudeBits + 1), magnitudeBits);
    const imaginary = signedMagnitude(word >> exponentBits, magnitudeBits);
    values[2 * position] = real;
    values[2 * position + 1] = imaginary;
    exponents[position] = (word << (32 - exponentBits)) >> (32 - exponentBits);
    const bits = Math.abs(real) | Math.abs(imaginary);
    if (bits) topBit = Math.max(topBit, exponents[position]! + 31 - Math.clz32(bits));
  }
  return values.map((value, part) => value * 2 ** (exponents[part >> 1]! + TOP_BIT - topBit));
}

function signedMagnitude(bits: number, magnitudeBits: number): number {
  const magnitude = bits & ((1 << magnitudeBits) - 1);
  return (bits >> magnitudeBits) & 1 ? -magnitude : magnitude;
}
