import { HustingsError } from '../errors.ts';
import { type Fold, groupFolds, outOfFold, pick, stratifiedFolds } from '../learn/folds.ts';
import { type SparseMatrix, takeRows } from '../learn/sparse.ts';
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

/** The cost whose scores on held-out reviews `judge` rates highest, with what it made of them. */
export function tune<Trial extends { merit: number }>(
  reviews: readonly Review[],
  matrix: SparseMatrix,
  fitViews: FitViews,
  judge: (scores: number[][]) => Trial,
  { cost: given, seed }: { cost?: number; seed?: number },
): Trial & { cost: number } {
  const grades = gradesOf(reviews);
  const folds = innerFolds(reviews, grades, seed);
  const trials: Array<Trial & { cost: number }> = [];
  for (const cost of given ? [given] : COSTS) {
    const scores = outOfFold(folds, ({ train, test }) =>
      viewScores(fitViews(takeRows(matrix, train), pick(grades, train), cost), takeRows(matrix, test)),
    );
    const trial = { ...judge(scores), cost };
    trials.push(trial);
    if (trials.sort((a, b) => b.merit - a.merit)[0].merit - trial.merit > PAST_THE_PEAK) break;
  }
  return trials[0];
}

/** By item, unless there are too few items for each fold to learn from two classes. */
function innerFolds(reviews: readonly Review[], grades: readonly number[], seed?: number): Fold[] {
  if (new Set(reviews.map(({ item }, row) => item ?? row)).size >= 2 * INNER_FOLDS) {
    const folds = foldsByItem(reviews, INNER_FOLDS, seed);
    if (folds.every(({ train }) => new Set(pick(grades, train)).size > 1)) return folds;
  }
  return stratifiedFolds(grades, INNER_FOLDS, seed);
}
