import type { SparseMatrix } from '../learn/sparse.ts';
import { groupBy } from '../stats/group.ts';
import { sum } from '../stats/vectors.ts';
import { groupOf } from './features.ts';

/** Of the thesis's features, only its n-grams of tags are chosen by χ². */
const KEPT_TAGS = 100;

/** For each column, Pearson's χ² between its being above zero and the label, 0 or 1. */
export function chiSquares(
  { rows, columns, starts, indices, values }: SparseMatrix,
  labels: readonly number[],
): Float64Array {
  const [holders, hits] = [new Float64Array(columns), new Float64Array(columns)];
  for (let row = 0; row < rows; row++) {
    for (let at = starts[row]; at < starts[row + 1]; at++) {
      if (values[at] <= 0) continue;
      holders[indices[at]]++;
      hits[indices[at]] += labels[row];
    }
  }
  const ones = sum(labels);
  return holders.map((held, column) => {
    const spread = held * (rows - held) * ones * (rows - ones);
    return spread === 0 ? 0 : (rows * (hits[column] * rows - held * ones) ** 2) / spread;
  });
}

/** The matrix with only the `most` telling columns of each group that `isWanted`. Columns keep their numbers. */
export function selectFeatures(
  matrix: SparseMatrix,
  labels: readonly number[],
  names: readonly string[],
  isWanted: (group: string) => boolean,
  most?: number,
): SparseMatrix {
  const scores = chiSquares(matrix, labels);
  // Neither a column that these rows lack nor the order of columns may sway the choice: other rows decide both.
  const isHeld = new Uint8Array(matrix.columns);
  for (const column of matrix.indices) isHeld[column] = 1;
  const held = [...names.keys()].filter((column) => isHeld[column]);
  const isKept = new Uint8Array(matrix.columns);
  for (const [group, columns] of groupBy(held, (column) => groupOf(names[column]))) {
    const room = isWanted(group) ? (most ?? (group === 'tags' ? KEPT_TAGS : Infinity)) : 0;
    if (room > 0 && room < columns.length)
      columns.sort((a, b) => scores[b] - scores[a] || (names[a] < names[b] ? -1 : 1));
    for (const column of columns.slice(0, room)) isKept[column] = 1;
  }
  return keepColumns(matrix, isKept);
}

function keepColumns(matrix: SparseMatrix, isKept: Uint8Array): SparseMatrix {
  const [starts, indices, values] = [matrix.starts.slice(), matrix.indices.slice(), matrix.values.slice()];
  let end = 0;
  for (let row = 0; row < matrix.rows; row++) {
    for (let at = matrix.starts[row]; at < matrix.starts[row + 1]; at++) {
      if (!isKept[indices[at]]) continue;
      indices[end] = indices[at];
      values[end++] = values[at];
    }
    starts[row + 1] = end;
  }
  return { ...matrix, starts, indices: indices.subarray(0, end), values: values.subarray(0, end) };
}
