/** An array in NumPy's format. Its values come in pieces, in row-major order, so that it can be larger than memory. */
export interface NpyArray {
  /** NumPy's name for the type, such as "<c8". */
  dtype: string;
  shape: readonly number[];
  pieces: Iterable<ArrayBufferView>;
}

const MAGIC_AND_VERSION = Buffer.from('\x93NUMPY\x01\x00', 'latin1');
const HEADER_BYTES = 128;

export function* npyBytes({ dtype, shape, pieces }: NpyArray): Generator<Buffer> {
  const textBytes = HEADER_BYTES - MAGIC_AND_VERSION.length - 2;
  const text = `{'descr': '${dtype}', 'fortran_order': False, 'shape': (${shape.join(', ')},)}`;
  yield Buffer.concat([
    MAGIC_AND_VERSION,
    Buffer.of(textBytes, 0),
    Buffer.from(`${text.padEnd(textBytes - 1)}\n`),
  ]);
  for (const { buffer, byteOffset, byteLength } of pieces) yield Buffer.from(buffer, byteOffset, byteLength);
}

export function npyIntegers(values: readonly number[]): NpyArray {
  return { dtype: '<i8', shape: [values.length], pieces: [BigInt64Array.from(values, BigInt)] };
}

/** Fixed-width Unicode, which loads without pickle. */
export function npyTexts(texts: readonly string[]): NpyArray {
  const width = texts.reduce((widest, text) => Math.max(widest, [...text].length), 1);
  const codePoints = new Uint32Array(texts.length * width);
  for (const [row, text] of texts.entries()) {
    codePoints.set(
      Array.from(text, (character) => character.codePointAt(0)!),
      row * width,
    );
  }
  return { dtype: `<U${width}`, shape: [texts.length], pieces: [codePoints] };
}
