import { groupBy } from '../stats/group.ts';
import { Confusion } from '../stats/metrics.ts';
import { sum } from '../stats/vectors.ts';
import type { Predictions } from './cross-validate.ts';
import type { Example, Lesson } from './lessons.ts';

const weigh = (examples: readonly Example[]): number => sum(examples.map(({ weight }) => weight));

/** F1 for the mention, and else macro-F1, with the examples' weights. */
export function f1Of({ head, examples }: Lesson, guesses: readonly number[]): number {
  const confusion = new Confusion([0, 1, 2]);
  for (const [at, { answer, weight }] of examples.entries())
    confusion.counts[confusion.cellOf(answer, guesses[at])] += weight;
  return head === 'mention' ? confusion.scoresOf(1).f1 : confusion.macroF1;
}

export function lossOf({ examples }: Lesson, predictions: Predictions): number {
  const losses = examples.map(
    ({ answer, weight }, at) => -weight * Math.log(predictions[at][answer] + Number.EPSILON),
  );
  return sum(losses) / weigh(examples);
}

/** The loss of knowing only each class's share. */
export function blindLossOf({ examples }: Lesson): number {
  const shares = [...groupBy(examples, ({ answer }) => answer).values()].map(
    (own) => weigh(own) / weigh(examples),
  );
  return -sum(shares.map((share) => share * Math.log(share)));
}
