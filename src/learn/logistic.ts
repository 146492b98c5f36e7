import { softmax } from '../stats/vectors.ts';
import { classCount, type LinearModel, requireClasses, requireFeatures } from './linear.ts';
import { minimize } from './minimize.ts';
import { addRow, dotRow, type SparseMatrix } from './sparse.ts';

export interface LogisticOptions {
  /** The loss is the rows' summed log-loss, plus half of this times each squared weight. One, or one a column. */
  penalty?: number | readonly number[];
  /** The same for the biases, which are free by default. `Infinity` holds them at zero. */
  biasPenalty?: number;
  rowWeights?: readonly number[];
  /**
   * Each row's logits under an existing model. The fit is then a correction to add to that model, and the
   * penalty shrinks towards it. Labels of a single class are allowed.
   */
  offsets?: ReadonlyArray<readonly number[]>;
  /** How many classes there are, where the labels may lack the last ones. */
  classes?: number;
  /** The most steps to take. */
  steps?: number;
}

/** Multinomial logistic regression, for two classes too. The softmax of `scoresOf` gives its probabilities. */
export function fitLogistic(
  matrix: SparseMatrix,
  labels: readonly number[],
  options: LogisticOptions = {},
): LinearModel {
  const { rowWeights, offsets, classes = offsets?.[0]?.length ?? classCount(labels), steps = 300 } = options;
  if (!offsets) requireClasses(labels);
  requireFeatures(matrix);
  const { columns } = matrix;
  const { scales, penalties } = unitsOf(matrix, options);
  const rescale = (vector: Float64Array): Float64Array => {
    for (let at = 0; at < vector.length; at++) vector[at] *= scales[at % scales.length];
    return vector;
  };
  // A class's weights, and then its bias.
  const byClass = (vector: Float64Array): Float64Array[] =>
    Array.from({ length: classes }, (_, at) => vector.subarray(at * scales.length, (at + 1) * scales.length));

  const loss = (point: Float64Array, slope: Float64Array): number => {
    const [planes, slopes] = [byClass(rescale(point.slice())), byClass(slope)];
    let total = 0;
    for (const [row, label] of labels.entries()) {
      const weight = rowWeights?.[row] ?? 1;
      const errors = softmax(
        planes.map((plane, at) => dotRow(matrix, row, plane) + plane[columns] + (offsets?.[row][at] ?? 0)),
      );
      total -= weight * Math.log(errors[label] + Number.MIN_VALUE);
      errors[label] -= 1;
      for (let at = 0; at < classes; at++) {
        addRow(matrix, row, weight * errors[at], slopes[at]);
        slopes[at][columns] += weight * errors[at];
      }
    }
    rescale(slope);
    for (let at = 0; at < point.length; at++) {
      const pull = penalties[at % scales.length] * point[at];
      slope[at] += pull;
      total += (pull * point[at]) / 2;
    }
    return total;
  };
  const planes = byClass(rescale(minimize(loss, new Float64Array(classes * scales.length), steps)));
  return {
    weights: planes.map((plane) => plane.slice(0, columns)),
    biases: planes.map((plane) => plane[columns]),
  };
}

/** Roughly how much a row's log-loss curves near the optimum. */
const BEND = 0.1;

/** The search runs in units in which the loss curves about equally along each weight, to take fewer steps. */
function unitsOf(
  { rows, columns, starts, indices, values }: SparseMatrix,
  { penalty = 1, biasPenalty = 0, rowWeights }: LogisticOptions,
): { scales: Float64Array; penalties: Float64Array } {
  const bends = new Float64Array(columns + 1).fill(Number.EPSILON);
  for (let row = 0; row < rows; row++) {
    const bend = BEND * (rowWeights?.[row] ?? 1);
    for (let at = starts[row]; at < starts[row + 1]; at++)
      bends[indices[at]] += bend * values[at] * values[at];
    bends[columns] += bend;
  }
  const given = [...(typeof penalty === 'number' ? Array(columns).fill(penalty) : penalty), biasPenalty];
  return {
    scales: bends.map((bend, at) => 1 / Math.sqrt(bend + given[at])),
    penalties: bends.map((bend, at) => 1 / (1 + bend / given[at])),
  };
}
