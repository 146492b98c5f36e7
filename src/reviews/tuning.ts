import { HustingsError } from '../errors.ts';
import { type Fold, groupFolds, outOfFold, pick, stratifiedFolds } from '../learn/folds.ts';
import { type SparseMatrix, takeRows } from '../learn/sparse.ts';
import { argmax } from '../stats/vectors.ts';
import { type View, viewScores } from './classifier.ts';
import type { Review } from './review.ts';
import { GRADES, gradeOf } from './scale.ts';

export type FitViews = (matrix: SparseMatrix, grades: readonly number[], cost: number) => View[];

const COSTS = [0.03, 0.1, 0.3, 1, 3, 10];
const INNER_FOLDS = 4;
/** Higher costs are slower, so the search ends once it has fallen this far below its best. */
const PAST_THE_PEAK = 0.003;

/** Reviews of one item stay together, or its names would give their rating away. */
export function foldsByItem(reviews: readonly Review[], count: number, seed?: number): Fold[] {
  if (reviews.every(({ item }) => item === undefined)) return stratifiedFolds(gradesOf(reviews), count, seed);
  return groupFolds(
    reviews.map(({ item }, row) => item ?? row),
    count,
    seed,
  );
}

/** Refuses reviews that no classifier can learn from. */
export function gradesOf(reviews: readonly Review[]): number[] {
  const grades = reviews.map(({ rating }) => gradeOf(rating));
  const sizes = GRADES.map((_, grade) => grades.filter((other) => other === grade).length);
  if (sizes.filter((size) => size > 1).length > 1) return grades;
  const found = GRADES.map((name, grade) => `${sizes[grade]} ${name}`).join(', ');
  const message = `The reviews to learn from hold a single class (${found}). Two classes need two reviews or more each.`;
  throw new HustingsError('too_little_data', message);
}

/** Each review's scores, from views that were fitted without it. */
export function heldOutScores(
  reviews: readonly Review[],
  matrix: SparseMatrix,
  fitViews: FitViews,
  { cost, seed }: { cost: number; seed?: number },
): number[][] {
  const grades = gradesOf(reviews);
  return outOfFold(innerFolds(reviews, grades, seed), ({ train, test }) =>
    viewScores(fitViews(takeRows(matrix, train), pick(grades, train), cost), takeRows(matrix, test)),
  );
}

/** The cost that is right about the most held-out reviews. */
export function tunedCost(
  reviews: readonly Review[],
  matrix: SparseMatrix,
  fitViews: FitViews,
  seed?: number,
): number {
  const grades = gradesOf(reviews);
  const accuracies: number[] = [];
  for (const cost of COSTS) {
    const scores = heldOutScores(reviews, matrix, fitViews, { cost, seed });
    const accuracy = scores.filter((row, at) => argmax(row) === grades[at]).length / scores.length;
    if (accuracy < Math.max(...accuracies) - PAST_THE_PEAK) break;
    accuracies.push(accuracy);
  }
  return COSTS[argmax(accuracies)];
}

/** By item, unless there are too few items for each fold to learn from two classes. */
function innerFolds(reviews: readonly Review[], grades: readonly number[], seed?: number): Fold[] {
  if (new Set(reviews.map(({ item }, row) => item ?? row)).size >= 2 * INNER_FOLDS) {
    const folds = foldsByItem(reviews, INNER_FOLDS, seed);
    if (folds.every(({ train }) => new Set(pick(grades, train)).size > 1)) return folds;
  }
  return stratifiedFolds(grades, INNER_FOLDS, seed);
}
