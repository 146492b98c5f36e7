import fc from 'fast-check';
import { Matrix, SingularValueDecomposition } from 'ml-matrix';
import { describe, expect, it } from 'vitest';
import { denseOf, sparseOf } from '../../src/learn/sparse.ts';
import { truncatedSvd } from '../../src/learn/svd.ts';
import { seededRandom } from '../../src/stats/random.ts';

const exactValues = (rows) =>
  new SingularValueDecomposition(new Matrix(rows), { autoTranspose: true }).diagonal;

/** Sparse, and with a few common columns and many rare ones, as words are. */
function wordLike(rows, columns) {
  const random = seededRandom(5);
  return Array.from({ length: rows }, () =>
    Array.from({ length: columns }, (_, column) => (random() < 3 / (column + 4) ? random() : 0)),
  );
}

describe('the truncated SVD', () => {
  it.each([
    [300, 150],
    [90, 200],
  ])('finds the singular values and vectors of a %i by %i matrix', (height, width) => {
    const rows = wordLike(height, width);
    const entries = rows.map((row) => new Map([...row.entries()].filter(([, value]) => value !== 0)));
    const { values, vectors } = truncatedSvd(sparseOf(entries, width), 40);
    const exact = exactValues(rows);
    // The last values converge slowest, in any randomised SVD.
    expect(values).toHaveLength(40);
    for (const [at, value] of values.entries())
      expect(Math.abs(value / exact[at] - 1)).toBeLessThan(at < 30 ? 0.01 : 0.03);

    const right = Matrix.from1DArray(width, 40, [...vectors]);
    expect(right.transpose().mmul(right).sub(Matrix.eye(40)).abs().max()).toBeLessThan(1e-3);
    const image = new Matrix(rows).mmul(right);
    for (const [at, value] of values.entries())
      expect(image.getColumnVector(at).norm() / value).toBeCloseTo(1, 1);
  });

  it('is exact on small matrices of any rank, and invents no value', () => {
    const matrices = fc.integer({ min: 1, max: 12 }).chain((width) =>
      fc.array(fc.array(fc.integer({ min: -2, max: 3 }), { minLength: width, maxLength: width }), {
        minLength: 1,
        maxLength: 12,
      }),
    );
    fc.assert(
      fc.property(matrices, (rows) => {
        const [{ values }, exact] = [truncatedSvd(denseOf(rows), 12), exactValues(rows)];
        for (let at = 0; at < 12; at++) {
          expect(Math.abs((values[at] ?? 0) - (exact[at] ?? 0))).toBeLessThanOrEqual(0.01 * exact[0]);
        }
      }),
      { seed: 7, numRuns: 200 },
    );
  });

  it('keeps values that are a hundredth of the first', () => {
    const rows = wordLike(200, 120).map((row) => row.with(0, 30));
    const [{ values }, exact] = [truncatedSvd(denseOf(rows), 20), exactValues(rows)];
    expect(exact[0] / exact[19]).toBeGreaterThan(100);
    for (let at = 0; at < 20; at++) expect(Math.abs(values[at] / exact[at] - 1)).toBeLessThan(0.02);
  });

  it('repeats itself for a seed', () => {
    const matrix = denseOf(wordLike(60, 50));
    expect(truncatedSvd(matrix, 5, 3)).toEqual(truncatedSvd(matrix, 5, 3));
  });
});
