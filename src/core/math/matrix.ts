/** Row-major: the value at row r, column c is `values[r * columns + c]`. */
export interface Matrix {
  rows: number;
  columns: number;
  values: Float32Array;
}

export function zeroMatrix(rows: number, columns: number): Matrix {
  return { rows, columns, values: new Float32Array(rows * columns) };
}

/** A view, not a copy. */
export function rowOf({ columns, values }: Matrix, row: number): Float32Array {
  return values.subarray(row * columns, (row + 1) * columns);
}

export function stackRows(rows: readonly ArrayLike<number>[]): Matrix {
  const matrix = zeroMatrix(rows.length, rows[0]?.length ?? 0);
  for (const [index, row] of rows.entries()) matrix.values.set(row, index * matrix.columns);
  return matrix;
}

export function pickRows(matrix: Matrix, rows: readonly number[]): Matrix {
  return stackRows(rows.map((row) => rowOf(matrix, row)));
}
