import { type Matrix, stackRows } from './matrix.ts';
import { dotProducts } from './products.ts';

// A byte row is a vector of about unit length, kept in a byte a value so that a large study's fit in memory.

/** The root mean square of a row's bytes, which leaves room for values six times that. */
const TYPICAL_BYTE = 20;

/** Scales `values` to a byte row's size, or to a part of one. All zero stays all zero. */
export function writeUnitBytes(values: Float64Array, bytes: Int8Array): void {
  let squares = 0;
  for (let i = 0; i < values.length; i++) squares += values[i]! * values[i]!;
  const scale = squares && TYPICAL_BYTE * Math.sqrt(values.length / squares);
  for (let i = 0; i < values.length; i++) bytes[i] = byteOf(values[i]! * scale);
}

/** The nearest whole number within ±127. */
export function byteOf(value: number): number {
  const byte = Math.floor(value + 0.5);
  return byte > 127 ? 127 : Math.max(byte, -127);
}

/** What one step of a byte is worth, in a row of this length. */
function stepOf(length: number): number {
  return 1 / (TYPICAL_BYTE * Math.sqrt(length));
}

/** Every row of `a` against every row of `b`. */
export async function rowProducts(a: readonly Int8Array[], b: readonly Int8Array[] = a): Promise<Matrix> {
  // For one new row, turning all the others into floats would cost more than the products do.
  if (b.length === 1) {
    const products = rowsTimes(a, new Float32Array(b[0]!));
    return {
      rows: a.length,
      columns: 1,
      values: new Float32Array(products.map((product) => product * stepOf(b[0]!.length))),
    };
  }
  const left = stackRows(a);
  const products = await dotProducts(left, b === a ? left : stackRows(b));
  const scale = stepOf(left.columns) ** 2;
  for (let i = 0; i < products.values.length; i++) products.values[i]! *= scale;
  return products;
}

/** Each row against `vector`. Rows go four at a time, which shares the reading of the vector. */
export function rowsTimes(rows: readonly Int8Array[], vector: Float32Array): Float64Array {
  const products = new Float64Array(rows.length + 3);
  const step = stepOf(vector.length);
  for (let first = 0; first < rows.length; first += 4) {
    const [a, b, c, d] = fourFrom(rows, first);
    let sumA = 0;
    let sumB = 0;
    let sumC = 0;
    let sumD = 0;
    for (let i = 0; i < vector.length; i++) {
      const value = vector[i]!;
      sumA += a[i]! * value;
      sumB += b[i]! * value;
      sumC += c[i]! * value;
      sumD += d[i]! * value;
    }
    products.set([sumA * step, sumB * step, sumC * step, sumD * step], first);
  }
  return products.subarray(0, rows.length);
}

/** Adds each row to `total`, times its own factor. */
export function addRows(total: Float32Array, rows: readonly Int8Array[], factors: ArrayLike<number>): void {
  const step = stepOf(total.length);
  for (let first = 0; first < rows.length; first += 4) {
    const [a, b, c, d] = fourFrom(rows, first);
    const ofA = factors[first]! * step;
    const ofB = (factors[first + 1] ?? 0) * step;
    const ofC = (factors[first + 2] ?? 0) * step;
    const ofD = (factors[first + 3] ?? 0) * step;
    for (let i = 0; i < total.length; i++)
      total[i]! += a[i]! * ofA + b[i]! * ofB + (c[i]! * ofC + d[i]! * ofD);
  }
}

/** Past the end, the first of them stands in. */
function fourFrom(rows: readonly Int8Array[], first: number): [Int8Array, Int8Array, Int8Array, Int8Array] {
  const row = rows[first]!;
  return [row, rows[first + 1] ?? row, rows[first + 2] ?? row, rows[first + 3] ?? row];
}
