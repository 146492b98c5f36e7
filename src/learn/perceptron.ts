import { seededRandom } from '../stats/random.ts';
import { sigmoid } from '../stats/vectors.ts';
import { type LinearModel, requireClasses, requireFeatures, scoresOf } from './linear.ts';
import { minimize } from './minimize.ts';
import { addRow, denseOf, type SparseMatrix } from './sparse.ts';

/** A small neural net: linear layers, with tanh between them. The last gives a logit for each of two classes. */
export type Layers = readonly LinearModel[];

export interface PerceptronOptions {
  /** How many hidden units. */
  units: number;
  /** L2, against the rows' summed log-loss. */
  penalty: number;
  rowWeights: readonly number[];
  seed?: number;
}

const STEPS = 150;

/** The probability of class 1. A logistic regression is a net of one layer. */
export function chancesOf([first, ...rest]: Layers, matrix: SparseMatrix): number[] {
  const scores = scoresOf(first, matrix);
  if (rest.length > 0) return chancesOf(rest, denseOf(scores.map((row) => row.map(Math.tanh))));
  return scores.map(([no, yes]) => sigmoid(yes - no));
}

/** One hidden layer, for labels 0 and 1. */
export function fitPerceptron(
  matrix: SparseMatrix,
  labels: readonly number[],
  { units, penalty, rowWeights, seed = 1 }: PerceptronOptions,
): Layers {
  requireClasses(labels);
  requireFeatures(matrix);
  const { columns } = matrix;
  // All the hidden weights, then the output's, then the hidden biases, and last the output's.
  const [outputAt, biasesAt, lastAt] = [0, units, 2 * units].map((at) => units * columns + at);
  const hiddenOf = (point: Float64Array): LinearModel => ({
    weights: Array.from({ length: units }, (_, unit) => point.subarray(unit * columns, (unit + 1) * columns)),
    biases: [...point.subarray(biasesAt, lastAt)],
  });

  const loss = (point: Float64Array, slope: Float64Array): number => {
    const slopes = hiddenOf(slope).weights;
    let total = 0;
    for (const [row, scores] of scoresOf(hiddenOf(point), matrix).entries()) {
      const states = scores.map(Math.tanh);
      const chance = sigmoid(
        states.reduce((sum, state, unit) => sum + state * point[outputAt + unit], point[lastAt]),
      );
      total -= rowWeights[row] * Math.log(labels[row] ? chance : 1 - chance);
      const error = rowWeights[row] * (chance - labels[row]);
      slope[lastAt] += error;
      for (let unit = 0; unit < units; unit++) {
        const blame = error * point[outputAt + unit] * (1 - states[unit] ** 2);
        slope[outputAt + unit] += error * states[unit];
        slope[biasesAt + unit] += blame;
        addRow(matrix, row, blame, slopes[unit]);
      }
    }
    for (let at = 0; at < biasesAt; at++) {
      slope[at] += penalty * point[at];
      total += (penalty * point[at] ** 2) / 2;
    }
    return total;
  };
  const random = seededRandom(seed);
  const start = Float64Array.from({ length: lastAt + 1 }, () => (2 * random() - 1) / Math.sqrt(columns));
  const best = minimize(loss, start, STEPS);
  const output = {
    weights: [new Float64Array(units), best.slice(outputAt, biasesAt)],
    biases: [0, best[lastAt]],
  };
  return [hiddenOf(best), output];
}
