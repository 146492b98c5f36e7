import { setImmediate } from 'node:timers/promises';
import { groupFolds } from '../learn/folds.ts';
import { logitsOf, type Rescaling, rescale } from '../neural/heads.ts';
import { rescalingFor } from '../neural/rescaling.ts';
import { round, softmax, sum } from '../stats/vectors.ts';
import { type Correction, probabilitiesOf, reshare } from './adaptation.ts';
import { Fitter, type Weights } from './fit.ts';
import type { Lesson } from './lessons.ts';
import { clustersOf } from './select.ts';

const FOLDS = 5;
/** Penalties on the features' weights. The mention has many more rows to fit, and cares less. */
const STRENGTHS = { polarity: [10, 30, 100, 1000], frame: [10, 30, 100, 1000], mention: [30, 200] };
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
 * the other folds alone.
 */
export async function crossValidate(lesson: Lesson): Promise<Validated> {
  const { head, classes, variants, examples } = lesson;
  const fitter = new Fitter(lesson);
  const homes: number[] = Array(examples.length);
  const folds = groupFolds(clustersOf(examples.map(({ row }) => row)), FOLDS);
  for (const [fold, { test }] of folds.entries()) for (const at of test) homes[at] = fold;

  const strengths = STRENGTHS[head];
  const fits = await fitsOf(fitter, homes, strengths);
  const logitsAt = (at: number, strength: number, leftOut = homes[at]): number[] => {
    const weights = fits.get(keyOf(strength, leftOut, homes[at])) as Weights;
    return logitsOf(weights[examples[at].variant], fitter.signals[at]);
  };

  const tune = (leftOut?: number): { strength: number; rescaling: Rescaling; predictions: Predictions } => {
    const items = fitter.items.filter(({ at }) => homes[at] !== leftOut);
    const tried = strengths.map((strength) => {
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

  const { strength, rescaling, predictions } = tune();
  const corrections = fitter
    .fit(() => true, strength)
    .map((weights, variant) => ({
      head,
      ...variants[variant],
      classes,
      weights: calibrated(weights, rescaling),
    }));
  const withoutFold = folds.map((_, fold) => tune(fold).predictions);
  return { homes, withoutFold, outOfFold: predictions, corrections };
}

const keyOf = (strength: number, ...folds: number[]): string => `${strength} ${folds.sort()}`;

/** At each strength, a fit without each fold, and without each two. */
async function fitsOf(
  fitter: Fitter,
  homes: readonly number[],
  strengths: readonly number[],
): Promise<Map<string, Weights>> {
  const fits = new Map<string, Weights>();
  for (const strength of strengths) {
    for (let first = 0; first < FOLDS; first++) {
      for (let second = first; second < FOLDS; second++) {
        fits.set(
          keyOf(strength, first, second),
          fitter.fit((at) => homes[at] !== first && homes[at] !== second, strength),
        );
        // Otherwise Ctrl-C would wait for the last fit.
        await setImmediate();
      }
    }
  }
  return fits;
}

function calibrated(weights: number[][], { scale, shift }: Rescaling): number[][] {
  return weights.map((row, answer) =>
    row.map((weight, at) => round(scale * weight + (at === row.length - 1 ? shift[answer] : 0), 6)),
  );
}
