import { type SparseMatrix, sparseOf } from './sparse.ts';

/** How much of each term a row holds. */
export type Bag = Map<string, number>;

export function addTo<Key>(bag: Map<Key, number>, key: Key, amount = 1): void {
  bag.set(key, (bag.get(key) ?? 0) + amount);
}

/** A row for each item, and a column for each term that `leastRows` of their bags hold. */
export function tabulate<Item>(
  items: readonly Item[],
  bagOf: (item: Item) => Bag,
  leastRows = 1,
): { terms: string[]; matrix: SparseMatrix } {
  const ids = new Map<string, number>();
  const holders: number[] = [];
  // Bags are not kept, as a corpus's would take ten times the room.
  const rows = items.map((item) => {
    const bag = bagOf(item);
    const row = { indices: new Uint32Array(bag.size), values: new Float32Array(bag.size) };
    let at = 0;
    for (const [term, value] of bag) {
      let id = ids.get(term);
      if (id === undefined) {
        id = holders.push(0) - 1;
        ids.set(term, id);
      }
      holders[id]++;
      row.indices[at] = id;
      row.values[at++] = value;
    }
    return row;
  });
  let [columns, cells] = [0, 0];
  const columnOf = holders.map((count) => (count < leastRows ? -1 : columns++));
  for (const count of holders) if (count >= leastRows) cells += count;
  const [starts, indices, values] = [
    new Uint32Array(rows.length + 1),
    new Uint32Array(cells),
    new Float32Array(cells),
  ];
  let end = 0;
  for (const [index, row] of rows.entries()) {
    for (let at = 0; at < row.indices.length; at++) {
      if (columnOf[row.indices[at]] < 0) continue;
      indices[end] = columnOf[row.indices[at]];
      values[end++] = row.values[at];
    }
    starts[index + 1] = end;
  }
  const terms = [...ids.keys()].filter((_, id) => columnOf[id] >= 0);
  return { terms, matrix: { rows: rows.length, columns, starts, indices, values } };
}

/** Bags as rows over known terms. Other terms are left out. */
export function matrixOf(bags: readonly Bag[], columns: ReadonlyMap<string, number>): SparseMatrix {
  const rows = bags.map((bag) => {
    const row = new Map<number, number>();
    for (const [term, value] of bag) {
      const column = columns.get(term);
      if (column !== undefined) row.set(column, value);
    }
    return row;
  });
  return sparseOf(rows, columns.size);
}

/** For each column, the summed weights of the rows that hold it. */
export function holdersOf(
  { rows, columns, starts, indices }: SparseMatrix,
  weights?: readonly number[],
): Float64Array {
  const holders = new Float64Array(columns);
  for (let row = 0; row < rows; row++) {
    const weight = weights?.[row] ?? 1;
    for (let at = starts[row]; at < starts[row + 1]; at++) holders[indices[at]] += weight;
  }
  return holders;
}

/** Each column times its scale, and then each row at length 1. */
export function unitRows(matrix: SparseMatrix, scales: Float64Array): SparseMatrix {
  const { rows, starts, indices } = matrix;
  const values = matrix.values.slice();
  for (let row = 0; row < rows; row++) {
    let square = 0;
    for (let at = starts[row]; at < starts[row + 1]; at++) {
      values[at] *= scales[indices[at]];
      square += values[at] * values[at];
    }
    const length = Math.sqrt(square) || 1;
    for (let at = starts[row]; at < starts[row + 1]; at++) values[at] /= length;
  }
  return { ...matrix, values };
}

export function columnsOf(terms: readonly string[]): Map<string, number> {
  return new Map(terms.map((term, column) => [term, column]));
}
