import { seededRandom } from '../stats/random.ts';
import { shuffle } from './folds.ts';
import { classCount, type LinearModel, requireClasses, requireFeatures } from './linear.ts';
import { addRow, dotRow, type SparseMatrix } from './sparse.ts';

export interface SvmOptions {
  /** The usual C: the higher, the closer the fit to the training rows. 1 by default. */
  cost?: number;
  /** How many classes there are, where the labels may lack the last ones. */
  classes?: number;
  seed?: number;
}

const PASSES = 1000;
/** A descent ends when the projected gradients span no more than this. */
const TOLERANCE = 0.1;

/** A linear SVM with squared hinge loss, each class against the rest. Labels count from 0. */
export function fitSvm(
  matrix: SparseMatrix,
  labels: readonly number[],
  options: SvmOptions = {},
): LinearModel {
  requireClasses(labels);
  requireFeatures(matrix);
  const { cost = 1, classes = classCount(labels), seed = 1 } = options;
  const squares = squaredLengths(matrix);
  const against = (wanted: number): Plane => {
    const signs = Int8Array.from(labels, (label) => (label === wanted ? 1 : -1));
    return separate(matrix, signs, squares, cost, seededRandom(seed));
  };
  const rest = Array.from({ length: classes - 1 }, (_, index) => against(index + 1));
  const planes = [classes === 2 ? opposite(rest[0]) : against(0), ...rest];
  return { weights: planes.map(({ weights }) => weights), biases: planes.map(({ bias }) => bias) };
}

interface Plane {
  weights: Float64Array;
  bias: number;
}

function opposite({ weights, bias }: Plane): Plane {
  return { weights: weights.map((weight) => -weight), bias: -bias };
}

/** With the bias, which is the weight of a feature that is always 1. */
function squaredLengths({ rows, starts, values }: SparseMatrix): Float64Array {
  const squares = new Float64Array(rows).fill(1);
  for (let row = 0; row < rows; row++) {
    for (let at = starts[row]; at < starts[row + 1]; at++) squares[row] += values[at] * values[at];
  }
  return squares;
}

/** Dual coordinate descent with shrinking (Hsieh, Chang, Lin, Keerthi and Sundararajan, 2008). */
function separate(
  matrix: SparseMatrix,
  signs: Int8Array,
  squares: Float64Array,
  cost: number,
  random: () => number,
): Plane {
  const weights = new Float64Array(matrix.columns);
  const duals = new Float64Array(matrix.rows);
  const order = new Uint32Array(matrix.rows).map((_, row) => row);
  const ridge = 0.5 / cost;
  let [bias, active, ceiling] = [0, matrix.rows, Infinity];
  for (let pass = 0; pass < PASSES; pass++) {
    shuffle(order.subarray(0, active), random);
    let [lowest, highest] = [0, 0];
    for (let at = 0; at < active; at++) {
      const row = order[at];
      const slope = signs[row] * (dotRow(matrix, row, weights) + bias) - 1 + ridge * duals[row];
      if (duals[row] === 0 && slope >= 0) {
        // A row far beyond the margin is set aside until the others have settled.
        if (slope > ceiling) {
          order[at--] = order[--active];
          order[active] = row;
        }
        continue;
      }
      lowest = Math.min(lowest, slope);
      highest = Math.max(highest, slope);
      const step = Math.max(-duals[row], -slope / (squares[row] + ridge));
      duals[row] += step;
      bias += step * signs[row];
      addRow(matrix, row, step * signs[row], weights);
    }
    if (highest - lowest > TOLERANCE) ceiling = highest || Infinity;
    else if (active < matrix.rows) [active, ceiling] = [matrix.rows, Infinity];
    else break;
  }
  return { weights, bias };
}
