import { groupFolds } from '../learn/folds.ts';
import { memoize } from '../memoize.ts';
import { logitsOf, type Rescaling, rescale } from '../neural/heads.ts';
import { rescalingFor } from '../neural/rescaling.ts';
import { round, softmax, sum } from '../stats/vectors.ts';
import { type Correction, probabilitiesOf, reshare } from './adaptation.ts';
import { Fitter, type Weights } from './fit.ts';
import type { Lesson } from './lessons.ts';
import { clustersOf } from './select.ts';

const FOLDS = 5;
/** Penalties on the features' weights. At the last, little but the calibration changes. */
const STRENGTHS = [10, 30, 100, 1000];
const STIFFNESS = 5;

/** Each example's probabilities, from a model that did not learn from it. */
export type Predictions = number[][];

export interface Validated {
  /** Each example's fold. */
  homes: number[];
  /** For each fold, predictions that owe nothing to its labels. For its own examples, they are the fair test. */
  withoutFold: Predictions[];
  /** Those that the final calibration was fitted on. */
  outOfFold: Predictions;
  /** Fitted on all the examples. */
  corrections: Correction[];
}

/**
 * Nested cross-validation: for each fold, the strength and the calibration come from out-of-fold predictions on
 * the other folds alone. A fit that leaves out two folds serves both.
 */
export function crossValidate(lesson: Lesson): Validated {
  const { head, classes, variants, examples } = lesson;
  const fitter = new Fitter(lesson);
  const homes: number[] = Array(examples.length);
  const folds = groupFolds(clustersOf(examples.map(({ row }) => row)), FOLDS);
  for (const [fold, { test }] of folds.entries()) for (const at of test) homes[at] = fold;

  const weightsOf = memoize((key: string): Weights => {
    const [strength, ...leftOut]: number[] = JSON.parse(key);
    return fitter.fit((at) => !leftOut.includes(homes[at]), strength);
  });
  const logitsAt = (at: number, strength: number, leftOut: readonly number[]): number[] => {
    const weights = weightsOf(JSON.stringify([strength, ...new Set([...leftOut, homes[at]].sort())]));
    return logitsOf(weights[examples[at].variant], fitter.signals[at]);
  };

  const tune = (
    leftOut: readonly number[],
  ): { strength: number; rescaling: Rescaling; predictions: Predictions } => {
    const items = fitter.items.filter(({ at }) => !leftOut.includes(homes[at]));
    const tried = STRENGTHS.map((strength) => {
      const samples = items.map((item) => ({ ...item, logits: logitsAt(item.at, strength, leftOut) }));
      const rescaling = rescalingFor(samples, STIFFNESS, STIFFNESS);
      const losses = samples.map(
        ({ logits, answer, weight }) => -weight * Math.log(softmax(rescale(logits, rescaling))[answer]),
      );
      return { strength, rescaling, loss: sum(losses) };
    });
    const [{ strength, rescaling }] = tried.sort((a, b) => a.loss - b.loss);
    const predictions = examples.map(({ row }, at) =>
      reshare(probabilitiesOf(row, head), classes, rescale(logitsAt(at, strength, leftOut), rescaling)),
    );
    return { strength, rescaling, predictions };
  };

  const { strength, rescaling, predictions } = tune([]);
  const corrections = fitter
    .fit(() => true, strength)
    .map((weights, variant) => ({
      head,
      ...variants[variant],
      classes,
      weights: calibrated(weights, rescaling),
    }));
  const withoutFold = folds.map((_, fold) => tune([fold]).predictions);
  return { homes, withoutFold, outOfFold: predictions, corrections };
}

function calibrated(weights: number[][], { scale, shift }: Rescaling): number[][] {
  return weights.map((row, answer) =>
    row.map((weight, at) => round(scale * weight + (at === row.length - 1 ? shift[answer] : 0), 6)),
  );
}
