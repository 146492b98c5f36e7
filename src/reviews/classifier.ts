import { type LinearModel, scoresOf } from '../learn/linear.ts';
import { denseOf, type SparseMatrix } from '../learn/sparse.ts';
import { matrixOf, unitRows } from '../learn/terms.ts';
import { argmax, softmax, sum } from '../stats/vectors.ts';
import { bagOf, type Reading } from './bags.ts';
import { saturatedTfidf } from './counts.ts';
import { isWord, type Sentences } from './review.ts';

/** A number for each term. With `idfs`, a bag's values first become the paper's saturated TFIDF. */
export interface Weighting {
  scales: Float64Array;
  idfs?: Float64Array;
}

/** A linear model, over its own weighting of the terms. */
export type View = Weighting & { model: LinearModel };

export interface Classifier {
  reading: Reading;
  /** Each term's column. */
  terms: ReadonlyMap<string, number>;
  views: View[];
  /** Turns the scores of all the views into logits. Without it, there is one view, and its best score wins. */
  blend?: LinearModel;
}

export interface Grading {
  /** An index into `GRADES`. */
  grade: number;
  probabilities?: number[];
}

/** Words in the beginning of a long review, and in its end. */
const EDGE = 25;

export function gradeText(sentences: Sentences, { reading, terms, views, blend }: Classifier): Grading {
  const rule = reading.kind === 'lemmas' ? reading.parts : undefined;
  const bags = (rule ? partsOf(sentences) : [sentences]).map((part) => bagOf(part, reading));
  const scores = viewScores(views, matrixOf(bags, terms));
  if (blend) {
    const probabilities = softmax(scoresOf(blend, denseOf(scores))[0]);
    return { grade: argmax(probabilities), probabilities };
  }
  const grades = scores.map(argmax).sort();
  // Of three votes for three classes in order, the median is the majority, or else the middle class.
  return { grade: rule === 'mean' ? Math.round(sum(grades) / grades.length) : grades[grades.length >> 1] };
}

/** For each row, the scores of one view after another. */
export function viewScores(views: readonly View[], matrix: SparseMatrix): number[][] {
  const byView = views.map((view) => scoresOf(view.model, weigh(matrix, view)));
  return byView[0].map((_, row) => byView.flatMap((scores) => scores[row]));
}

export function weigh(matrix: SparseMatrix, { scales, idfs }: Weighting): SparseMatrix {
  const values = idfs
    ? matrix.values.map((tf, at) => saturatedTfidf(tf, idfs[matrix.indices[at]]))
    : matrix.values;
  return unitRows({ ...matrix, values }, scales);
}

/** The first words, the middle and the last; or a short review whole. */
export function partsOf(sentences: Sentences): Sentences[] {
  const tokens = sentences.flat();
  const starts = [...tokens.keys()].filter((at) => isWord(tokens[at]));
  if (starts.length <= 2 * EDGE) return [sentences];
  const [from, to] = [starts[EDGE], starts[starts.length - EDGE]];
  return [[tokens.slice(0, from)], [tokens.slice(from, to)], [tokens.slice(to)]];
}
