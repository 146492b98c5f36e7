import { EigenvalueDecomposition, Matrix } from 'ml-matrix';
import { seededRandom } from '../stats/random.ts';
import type { SparseMatrix } from './sparse.ts';
import { Workspace } from './svd-workspace.ts';

export interface Svd {
  /** Greatest first. There are fewer than were asked for if the matrix's rank is lower. */
  values: number[];
  /** The right singular vectors: a row of `values.length` numbers for each column of the matrix. */
  vectors: Float32Array;
}

/** With the shift, these give the accuracy of scikit-learn's `TruncatedSVD` in three products fewer. */
const [OVERSAMPLES, ITERATIONS] = [10, 4];
/** Less this share of the last eigenvalue, AᵀA has the same vectors, and those past the last fade faster. */
const SHIFT = 0.25;
/** This share of a sum of squares may be the rounding error of single precision. */
const NEGLIGIBLE = 2e-6;

/**
 * The randomised SVD of Halko, Martinsson and Tropp (2011): subspace iteration on AᵀA, which needs only vectors as
 * long as a row, and then Nyström's approximation, AᵀA ≈ F Fᵀ. Values under about 1/700 of the first are dropped.
 */
export function truncatedSvd(matrix: SparseMatrix, rank: number, seed = 1): Svd {
  const size = Math.min(rank + OVERSAMPLES, matrix.columns);
  const space = new Workspace(matrix, size);
  const {
    width,
    blocks: [basis, image],
  } = space;
  const random = seededRandom(seed);
  for (let start = 0; start < basis.length; start += width) {
    for (let at = 0; at < size; at++) basis[start + at] = random() - 0.5;
  }
  for (let pass = 0; pass <= ITERATIONS; pass++) {
    space.applyGram(basis, image);
    if (pass > 0 && pass < ITERATIONS) shift(basis, image, size - 1, width);
    // Against itself the image becomes orthonormal, and against the basis it becomes F.
    const square = space.innerProducts(pass < ITERATIONS ? image : basis, image);
    invertCholesky(square, width);
    space.multiply(image, square, basis, 'upper');
  }

  const square = space.innerProducts(basis, basis);
  const small = new Matrix(size, size);
  small.apply((i, j) => small.set(i, j, square[Math.min(i, j) * width + Math.max(i, j)]));
  const { realEigenvalues, eigenvectorMatrix } = new EigenvalueDecomposition(small, {
    assumeSymmetric: true,
  });
  const squares = realEigenvalues.toReversed().slice(0, rank);
  const values = squares.filter((value) => value > NEGLIGIBLE * squares[0]).map(Math.sqrt);
  square.fill(0);
  for (const [j, value] of values.entries()) {
    for (let i = 0; i < size; i++) square[i * width + j] = eigenvectorMatrix.get(i, size - 1 - j) / value;
  }
  space.multiply(basis, square, image, 'full');
  const vectors = new Float32Array(matrix.columns * values.length);
  for (let row = 0; row < matrix.columns; row++) {
    vectors.set(image.subarray(row * width, row * width + values.length), row * values.length);
  }
  return { values, vectors };
}

function shift(basis: Float32Array, image: Float32Array, last: number, width: number): void {
  let eigenvalue = 0;
  for (let at = last; at < basis.length; at += width) eigenvalue += basis[at] * image[at];
  for (let at = 0; at < basis.length; at++) image[at] -= SHIFT * eigenvalue * basis[at];
}

/** Replaces RᵀR, of which the upper triangle is read, by the inverse of R. Its diagonal is raised past rounding. */
function invertCholesky(square: Float64Array, size: number): void {
  // Column `j` of the inverse is row `j` here, so that the inner loops run along rows.
  const inverse = new Float64Array(size * size);
  const column = new Float64Array(size);
  for (let j = 0; j < size; j++) {
    for (let i = 0; i <= j; i++) column[i] = square[i * size + j];
    let rest = column[j] * (1 + NEGLIGIBLE);
    for (let i = 0; i < j; i++) {
      let entry = 0;
      for (let k = 0; k <= i; k++) entry += inverse[i * size + k] * column[k];
      for (let k = 0; k <= i; k++) inverse[j * size + k] -= entry * inverse[i * size + k];
      rest -= entry * entry;
    }
    inverse[j * size + j] = 1;
    const scale = column[j] > 0 ? 1 / Math.sqrt(Math.max(rest, NEGLIGIBLE * column[j])) : 0;
    for (let k = 0; k <= j; k++) inverse[j * size + k] *= scale;
  }
  for (let i = 0; i < size; i++) for (let j = 0; j < size; j++) square[i * size + j] = inverse[j * size + i];
}
