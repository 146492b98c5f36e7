import { outOfFold, pick } from '../learn/folds.ts';
import { type ClassScores, Confusion } from '../stats/metrics.ts';
import { sum } from '../stats/vectors.ts';
import { type Classifier, gradeText } from './classifier.ts';
import type { EvaluationOptions } from './options.ts';
import type { Review } from './review.ts';
import { byGrade, GRADES, type Grade, gradeOf, isSoftlyRight } from './scale.ts';
import { foldsByItem, gradesOf } from './tuning.ts';

export interface ReviewScores {
  reviews: number;
  accuracy: number;
  /** A 6 or an 8 may also take the class above. */
  softAccuracy: number;
  macroF1: number;
  /** The accuracy of always giving the commonest class. */
  majority: number;
  /** With how many reviews of the class were `given` each class. */
  classes: Record<Grade, ClassScores & { given: Record<Grade, number> }>;
}

/** Each review's grade, from a classifier that has seen neither it nor its item. */
export function crossValidate(
  reviews: readonly Review[],
  train: (reviews: readonly Review[]) => Classifier,
  { folds = 5, seed, onNote }: EvaluationOptions = {},
): number[] {
  gradesOf(reviews);
  if (reviews.every(({ item }) => item === undefined)) {
    onNote?.(
      'The reviews have no "item", so those of one thing may fall in several folds, which flatters the scores.',
    );
  }
  return outOfFold(foldsByItem(reviews, folds, seed), (fold, index) => {
    onNote?.(`Fold ${index + 1} of ${folds}.`);
    const classifier = train(pick(reviews, fold.train));
    return fold.test.map((row) => gradeText(reviews[row].sentences, classifier).grade);
  });
}

export function reviewScores(reviews: readonly Review[], grades: readonly number[]): ReviewScores {
  const confusion = Confusion.of(
    GRADES,
    reviews.map(({ rating }, at) => [GRADES[gradeOf(rating)], GRADES[grades[at]]]),
  );
  return {
    reviews: reviews.length,
    accuracy: confusion.accuracy,
    softAccuracy:
      sum(reviews.map(({ rating }, at) => Number(isSoftlyRight(rating, grades[at])))) / reviews.length,
    macroF1: confusion.macroF1,
    majority: Math.max(...GRADES.map((grade) => confusion.scoresOf(grade).support)) / reviews.length,
    classes: byGrade((gold) => ({
      ...confusion.scoresOf(gold),
      given: byGrade((grade) => confusion.count(gold, grade)),
    })),
  };
}
