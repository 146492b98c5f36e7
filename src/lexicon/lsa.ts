import { setImmediate } from 'node:timers/promises';
import type { SparseMatrix } from '../learn/sparse.ts';
import { type Svd, truncatedSvd } from '../learn/svd.ts';
import { dot, sum } from '../stats/vectors.ts';
import type { Seed } from './seeds.ts';
import type { Lemma, WordIndex } from './word-index.ts';

/** In whole articles, neighbours share only a topic. Any one length is noisy, and their sum much less. */
const PASSAGE_WORDS = [8, 16, 32, 64, 128];
/** A lemma in more than this share of the passages tells nothing. */
const MOST_PASSAGES = 0.75;
const [LEAST_RANK, MOST_RANK] = [4, 250];

/** SO-LSA: each lemma's weighted cosines with the positive seeds, less those with the negative. */
export async function orientByLsa(
  index: WordIndex,
  vocabulary: readonly Lemma[],
  seeds: readonly Seed[],
  onProgress?: (share: number) => void,
): Promise<number[]> {
  const runs: number[][] = [];
  for (const [run, length] of PASSAGE_WORDS.entries()) {
    const svd = truncatedSvd(passageMatrix(index, vocabulary, length), rankFor(index), run);
    runs.push(cosinesOf(svd, vocabulary, seeds));
    onProgress?.(runs.length / PASSAGE_WORDS.length);
    await setImmediate();
  }
  return vocabulary.map((_, row) => sum(runs.map((scores) => scores[row])));
}

function cosinesOf({ values, vectors }: Svd, vocabulary: readonly Lemma[], seeds: readonly Seed[]): number[] {
  const rows = vocabulary.map((_, row) => vectors.subarray(row * values.length, (row + 1) * values.length));
  const centre = values.map(() => 0);
  for (const row of rows) {
    for (const at of row.keys()) row[at] *= values[at];
    normalise(row);
    for (const at of row.keys()) centre[at] += row[at] / rows.length;
  }
  // What all words share would make each of them close to the commoner seeds. One with no weight stays at zero.
  for (const row of rows.filter((row) => row.some(Boolean))) {
    for (const at of row.keys()) row[at] -= centre[at];
    normalise(row);
  }
  const axis = values.map(() => 0);
  for (const { lemma, weight } of seeds) {
    for (const [at, value] of rows[vocabulary.indexOf(lemma)].entries()) axis[at] += weight * value;
  }
  return rows.map((row) => dot(row, axis));
}

/** The thesis's 250 dimensions suit its 80,000 articles, and would be mostly noise in a smaller corpus. */
export function rankFor({ words }: WordIndex): number {
  return Math.max(LEAST_RANK, Math.min(MOST_RANK, Math.round(Math.sqrt(words) / 10)));
}

/** A row for each passage and a column for each lemma, weighted by log(1 + count) × log(N / df). */
export function passageMatrix(index: WordIndex, vocabulary: readonly Lemma[], length: number): SparseMatrix {
  const columnOf = new Int32Array(index.lemmas.size).fill(-1);
  for (const [column, { id }] of vocabulary.entries()) columnOf[id] = column;
  const [indices, values] = [new Uint32Array(index.words), new Float32Array(index.words)];
  const [frequencies, places] = [
    new Uint32Array(vocabulary.length),
    new Int32Array(vocabulary.length).fill(-1),
  ];
  const starts = [0];
  for (const passage of index.passages(length)) {
    const start = starts[starts.length - 1];
    let end = start;
    for (const id of passage) {
      const column = columnOf[id];
      if (column < 0) continue;
      if (places[column] < start) {
        places[column] = end;
        indices[end++] = column;
        frequencies[column]++;
      }
      values[places[column]]++;
    }
    starts.push(end);
  }

  const [rows, size] = [starts.length - 1, starts[starts.length - 1]];
  const idf = Float32Array.from(frequencies, (df) => (df > MOST_PASSAGES * rows ? 0 : Math.log(rows / df)));
  for (let at = 0; at < size; at++) values[at] = Math.log1p(values[at]) * idf[indices[at]];
  for (let row = 0; row < rows; row++) normalise(values.subarray(starts[row], starts[row + 1]));
  // Halfway to unit length, so that the commonest lemmas do not take all the dimensions.
  const squares = new Float64Array(vocabulary.length);
  for (let at = 0; at < size; at++) squares[indices[at]] += values[at] ** 2;
  const scales = squares.map((square) => (square > 0 ? square ** -0.25 : 0));
  for (let at = 0; at < size; at++) values[at] *= scales[indices[at]];
  return {
    rows,
    columns: vocabulary.length,
    starts: Uint32Array.from(starts),
    indices: indices.subarray(0, size),
    values: values.subarray(0, size),
  };
}

function normalise(vector: Float32Array): void {
  const length = Math.sqrt(dot(vector, vector));
  if (length > 0) for (let at = 0; at < vector.length; at++) vector[at] /= length;
}
