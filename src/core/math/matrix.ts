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

export function transposed({ rows, columns, values }: Matrix): Matrix {
  const result = zeroMatrix(columns, rows);
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) {
      result.values[column * rows + row] = values[row * columns + column]!;
    }
  }
  return result;
}
