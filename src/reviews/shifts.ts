import type { PartOfSpeech } from '../lexicon/token.ts';
import { sum } from '../stats/vectors.ts';
import type { OperatorKind } from './options.ts';
import type { Review } from './review.ts';

export type Operator = {
  word: string;
  kind: OperatorKind;
  /** How far it moves the mean rating of high words and of low ones, in points out of 10. */
  high: number;
  low: number;
  /** How many times it stands before them. */
  count: number;
};

/** An opinion word in a review. */
export interface Use {
  lemma: string;
  review: Review;
  /** That of the word before it. */
  after: PartOfSpeech;
}

export interface Finding {
  operator: Operator;
  uses: Use[];
  /** Of the gap between high and low words. */
  change: number;
  sureness: number;
}

/** In points, of the gap between high and low words: the least for any operator, for a strong one, and for a noun or verb. */
export const CHANGE = { least: 0.3, strong: 2, large: 3 };
/** In standard errors: a word's distance from the mean, each shift of an operator, and its two together. */
export const SURE = { word: 2, shift: 1, both: 3 };

/** The word as an operator, if it moves the ratings of the words in `uses` beyond chance. */
export function findingOf(
  word: string,
  uses: Use[],
  ratingOf: (lemma: string) => number,
  mean: number,
): Finding | undefined {
  const [low, high] = [new Shifts(), new Shifts()];
  for (const { lemma, review } of uses) (ratingOf(lemma) > mean ? high : low).add(review, ratingOf(lemma));
  const outwards = [-low.total / Math.sqrt(low.squares), high.total / Math.sqrt(high.squares)];
  const sureness = Math.abs(sum(outwards)) / Math.SQRT2;
  const isPlain = [1, -1].some((sign) => outwards.every((shift) => sign * shift > SURE.shift));
  const kind: OperatorKind = high.total > 0 ? 'intensifier' : 'reverser';
  const operator = {
    word,
    kind,
    high: high.total / high.count,
    low: low.total / low.count,
    count: uses.length,
  };
  const change = Math.abs(operator.high - operator.low);
  return isPlain && change > CHANGE.least && sureness > SURE.both
    ? { operator, uses, change, sureness }
    : undefined;
}

/** How far reviews' ratings lie from those of their words. A review's shifts are squared as one, as it has one rating. */
class Shifts {
  count = 0;
  total = 0;
  squares = 0;
  #review?: Review;
  #own = 0;

  add(review: Review, usual: number): void {
    if (review !== this.#review) [this.#review, this.#own] = [review, 0];
    const shift = review.rating - usual;
    this.count++;
    this.total += shift;
    this.squares += (this.#own + shift) ** 2 - this.#own ** 2;
    this.#own += shift;
  }
}
