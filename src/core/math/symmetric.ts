/** The lower triangle, row after row, so that a new row goes on the end. */
export interface Symmetric {
  size: number;
  values: Float64Array;
}

const NO_ROWS: Symmetric = { size: 0, values: new Float64Array() };

function rowStart(row: number): number {
  return (row * (row + 1)) / 2;
}

export function entryOf({ values }: Symmetric, row: number, column: number): number {
  return values[row < column ? rowStart(column) + row : rowStart(row) + column]!;
}

export function times({ size, values }: Symmetric, vector: Float64Array): Float64Array {
  const product = new Float64Array(size);
  for (let row = 0, at = 0; row < size; row++) {
    const factor = vector[row]!;
    let total = 0;
    for (let column = 0; column < row; column++, at++) {
      total += values[at]! * vector[column]!;
      product[column]! += values[at]! * factor;
    }
    product[row] = total + values[at++]! * factor;
  }
  return product;
}

export function dot(a: ArrayLike<number>, b: ArrayLike<number>): number {
  let total = 0;
  for (let i = 0; i < a.length; i++) total += a[i]! * b[i]!;
  return total;
}

/**
 * The inverse of a positive definite matrix, one row at a time. Given the inverse of its top left corner,
 * it reads only the rows below, each at the cost of size². `entry` is asked for column ≤ row alone.
 */
export function inverseOf(
  size: number,
  entry: (row: number, column: number) => number,
  corner: Symmetric = NO_ROWS,
): Symmetric {
  const values = new Float64Array(rowStart(size));
  values.set(corner.values);
  const border = new Float64Array(size);
  for (let known = corner.size; known < size; known++) {
    for (let column = 0; column < known; column++) border[column] = entry(known, column);
    const explained = times({ size: known, values }, border);
    const pivot = 1 / (entry(known, known) - dot(explained, border));
    addOuterProduct(values, explained, pivot);
    const start = rowStart(known);
    for (let column = 0; column < known; column++) values[start + column] = -pivot * explained[column]!;
    values[start + known] = pivot;
  }
  return { size, values };
}

function addOuterProduct(values: Float64Array, vector: Float64Array, scale: number): void {
  for (let row = 0, at = 0; row < vector.length; row++) {
    const factor = scale * vector[row]!;
    for (let column = 0; column <= row; column++) values[at++]! += factor * vector[column]!;
  }
}
