/** Compressed rows: row `r` has `values[k]` in column `indices[k]`, for `starts[r] <= k < starts[r + 1]`. */
export interface SparseMatrix {
  rows: number;
  columns: number;
  starts: Uint32Array;
  indices: Uint32Array;
  values: Float32Array;
}

/** Each row gives its `[column, value]` entries, as a `Map` does. */
export function sparseOf(rows: ReadonlyArray<ReadonlyMap<number, number>>, columns: number): SparseMatrix {
  const starts = new Uint32Array(rows.length + 1);
  for (const [index, row] of rows.entries()) starts[index + 1] = starts[index] + row.size;
  const [indices, values] = [new Uint32Array(starts[rows.length]), new Float32Array(starts[rows.length])];
  let at = 0;
  for (const row of rows) {
    for (const [column, value] of row) {
      indices[at] = column;
      values[at++] = value;
    }
  }
  return { rows: rows.length, columns, starts, indices, values };
}

/** Rows of equal length, with every cell kept. */
export function denseOf(rows: ReadonlyArray<ArrayLike<number>>): SparseMatrix {
  const columns = rows[0]?.length ?? 0;
  const values = new Float32Array(rows.length * columns);
  for (const [index, row] of rows.entries()) values.set(row, index * columns);
  return {
    rows: rows.length,
    columns,
    starts: new Uint32Array(rows.length + 1).map((_, row) => row * columns),
    indices: new Uint32Array(values.length).map((_, at) => at % columns),
    values,
  };
}

/** A copy of the given rows, in the order given. */
export function takeRows(matrix: SparseMatrix, rows: readonly number[]): SparseMatrix {
  const starts = new Uint32Array(rows.length + 1);
  for (const [index, row] of rows.entries()) {
    starts[index + 1] = starts[index] + matrix.starts[row + 1] - matrix.starts[row];
  }
  const [indices, values] = [new Uint32Array(starts[rows.length]), new Float32Array(starts[rows.length])];
  for (const [index, row] of rows.entries()) {
    indices.set(matrix.indices.subarray(matrix.starts[row], matrix.starts[row + 1]), starts[index]);
    values.set(matrix.values.subarray(matrix.starts[row], matrix.starts[row + 1]), starts[index]);
  }
  return { rows: rows.length, columns: matrix.columns, starts, indices, values };
}

/** Four cells a turn, as each addition to a single sum would wait for the last. */
export function dotRow({ starts, indices, values }: SparseMatrix, row: number, vector: Float64Array): number {
  const end = starts[row + 1];
  let at = starts[row];
  let first = 0;
  let second = 0;
  for (; at + 3 < end; at += 4) {
    first += values[at] * vector[indices[at]] + values[at + 1] * vector[indices[at + 1]];
    second += values[at + 2] * vector[indices[at + 2]] + values[at + 3] * vector[indices[at + 3]];
  }
  for (; at < end; at++) first += values[at] * vector[indices[at]];
  return first + second;
}

/** Adds a multiple of a row to `vector`. */
export function addRow(matrix: SparseMatrix, row: number, times: number, vector: Float64Array): void {
  const { starts, indices, values } = matrix;
  for (let at = starts[row], end = starts[row + 1]; at < end; at++) vector[indices[at]] += times * values[at];
}
