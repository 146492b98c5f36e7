import { HustingsError } from '../errors.ts';
import { argmax } from '../stats/vectors.ts';
import { dotRow, type SparseMatrix } from './sparse.ts';

/** A vector of weights and a bias for each class. Classes are numbered from 0. */
export interface LinearModel {
  weights: Float64Array[];
  biases: number[];
}

/** For each row, a score for each class: margins for an SVM, and logits for a logistic regression. */
export function scoresOf({ weights, biases }: LinearModel, matrix: SparseMatrix): number[][] {
  return Array.from({ length: matrix.rows }, (_, row) =>
    weights.map((vector, label) => dotRow(matrix, row, vector) + biases[label]),
  );
}

export function predict(model: LinearModel, matrix: SparseMatrix): number[] {
  return scoresOf(model, matrix).map(argmax);
}

/** How many classes the labels need. */
export function classCount(labels: readonly number[]): number {
  return labels.reduce((top, label) => Math.max(top, label), -1) + 1;
}

export function requireFeatures(matrix: SparseMatrix): void {
  if (matrix.values.every((value) => value === 0)) {
    throw new HustingsError(
      'too_little_data',
      'There are no features to learn from: the vocabulary is empty.',
    );
  }
}

export function requireClasses(labels: readonly number[]): void {
  if (labels.every((label) => label === labels[0])) {
    throw new HustingsError(
      'too_little_data',
      'The examples hold a single class. A classifier needs examples of two or more.',
    );
  }
}
