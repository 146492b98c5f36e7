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
