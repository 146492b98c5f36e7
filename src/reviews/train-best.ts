import type { LinearModel } from '../learn/linear.ts';
import { fitLogistic } from '../learn/logistic.ts';
import { denseOf, type SparseMatrix } from '../learn/sparse.ts';
import { fitSvm } from '../learn/svm.ts';
import { columnsOf, holdersOf, tabulate } from '../learn/terms.ts';
import { round, sum } from '../stats/vectors.ts';
import { bagOf, type Reading } from './bags.ts';
import { type Classifier, weigh } from './classifier.ts';
import type { MethodOptions } from './options.ts';
import type { Review } from './review.ts';
import { GRADES } from './scale.ts';
import { type FitViews, gradesOf, heldOutScores } from './tuning.ts';

/** The reviews share this cost. The blend makes up for a cost that is off, so none is searched for. */
const TOTAL_COST = 2500;
const SMOOTHING = 0.5;
/** The blend starts from the SVM's margins times this, and few reviews cannot move it far. */
const MARGIN_TO_LOGIT = 2;

/** An SVM and naive Bayes over n-grams, blended by a logistic regression on their held-out scores. */
export function trainBest(reviews: readonly Review[], options: MethodOptions): Classifier & { cost: number } {
  const grades = gradesOf(reviews);
  const { cost = Math.min(1, round(TOTAL_COST / reviews.length)), seed } = options;
  const reading: Reading = { kind: 'ngrams' };
  const { terms, matrix } = tabulate(reviews, ({ sentences }) => bagOf(sentences, reading), 2);
  const fitViews: FitViews = (rows, labels, cost) => {
    const ratios = classRatios(rows, labels);
    // A term counts by how well it tells either outer class from the rest (after Wang and Manning, 2012).
    const scales = ratios[0].map((low, at) => Math.sqrt(Math.max(Math.abs(low), Math.abs(ratios[2][at]))));
    const svm = fitSvm(weigh(rows, { scales }), labels, { cost, classes: GRADES.length, seed });
    return [
      { scales, model: svm },
      { scales: scales.map(() => 1), model: { weights: ratios, biases: GRADES.map(() => 0) } },
    ];
  };
  const blend = blendOf(heldOutScores(reviews, matrix, fitViews, { cost, seed }), grades);
  return { reading, terms: columnsOf(terms), views: fitViews(matrix, grades, cost), blend, cost };
}

/** For each class and term, the logarithm of how much likelier the term is in that class than in the others. */
function classRatios(matrix: SparseMatrix, grades: readonly number[]): Float64Array[] {
  const all = holdersOf(matrix);
  return GRADES.map((_, grade) => {
    const own = holdersOf(
      matrix,
      grades.map((other) => Number(other === grade)),
    );
    const [inside, outside] = [sum(own), sum(all) - sum(own)].map((total) => total + SMOOTHING * own.length);
    return own.map((count, at) =>
      Math.log(((count + SMOOTHING) * outside) / ((all[at] - count + SMOOTHING) * inside)),
    );
  });
}

function blendOf(scores: number[][], grades: readonly number[]): LinearModel {
  const offsets = scores.map((row) => GRADES.map((_, grade) => MARGIN_TO_LOGIT * row[grade]));
  const blend = fitLogistic(denseOf(scores), grades, { offsets, biasPenalty: 0.1 });
  for (const [grade, weights] of blend.weights.entries()) weights[grade] += MARGIN_TO_LOGIT;
  return blend;
}
