import type { PartOfSpeech } from '../lexicon/token.ts';
import { sum } from '../stats/vectors.ts';
import type { OperatorKind } from './options.ts';
import { isWord, type Review } from './review.ts';
import { meanRating, type Usage, usagesIn } from './usage.ts';

export type Operator = {
  word: string;
  kind: OperatorKind;
  /** How far it moves the mean rating of high words and of low ones, in points out of 10. */
  high: number;
  low: number;
  /** How many times it stands before them. */
  count: number;
};

const CANDIDATES = 1000;
/** In points: a smaller change in the gap between high and low words is no operator's, however sure. */
const LEAST_CHANGE = 0.3;
/** In standard errors: a word's distance from the mean, each shift of an operator, and its two together. */
const SURE = { word: 2, shift: 1, both: 3 };

/**
 * Words that move the ratings of the opinion words after them: inwards for a reverser, and outwards for an
 * intensifier. Without `opinionWords`, any adjective or adverb with a high or low rating is one. Surest first.
 */
export function operatorsIn(reviews: readonly Review[], opinionWords?: ReadonlySet<string>): Operator[] {
  const usages = usagesIn(reviews);
  const mean = meanRating(usages);
  const spread = Math.sqrt(sum(reviews.map(({ rating }) => (rating - mean) ** 2)) / reviews.length);
  // The paper's borders, 6.7 and 8, suit only its own corpus. Here a word is high or low beyond chance.
  const polar = usages.filter(
    ({ lemma, pos, rating, reviews, count, capitalised }) =>
      Math.abs(rating - mean) > (SURE.word * spread) / Math.sqrt(reviews) &&
      (opinionWords?.has(lemma) ?? (!isNounOrVerb(pos) && capitalised < count / 2)),
  );
  return [...shiftsBefore(polar, reviews, mean)]
    .map(([word, { low, high }]) => ({ word, low, high, count: low.count + high.count }))
    .sort((a, b) => b.count - a.count)
    .slice(0, CANDIDATES)
    .flatMap(({ word, low, high, count }) => {
      const outwards = [-low.total / Math.sqrt(low.squares), high.total / Math.sqrt(high.squares)];
      const sureness = Math.abs(sum(outwards)) / Math.SQRT2;
      const isPlain = [1, -1].some((sign) => outwards.every((shift) => sign * shift > SURE.shift));
      const kind: OperatorKind = high.total > 0 ? 'intensifier' : 'reverser';
      const operator = { word, kind, high: high.total / high.count, low: low.total / low.count, count };
      const isLarge = Math.abs(operator.high - operator.low) > LEAST_CHANGE;
      return isPlain && isLarge && sureness > SURE.both ? { operator, sureness } : [];
    })
    .sort((a, b) => b.sureness - a.sureness)
    .map(({ operator }) => operator);
}

/** They are what is judged, or how it is said: "the book is dull" is surer than "dull", but "book" is no operator. */
function isNounOrVerb(pos: PartOfSpeech): boolean {
  return pos === 'noun' || pos === 'verb';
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

/** For each word, the shifts of the low words and of the high ones that it stands before. */
function shiftsBefore(
  polar: readonly Usage[],
  reviews: readonly Review[],
  mean: number,
): Map<string, Record<'low' | 'high', Shifts>> {
  const ratings = new Map(polar.map(({ lemma, rating }) => [lemma, rating]));
  const shifts = new Map<string, Record<'low' | 'high', Shifts>>();
  for (const review of reviews) {
    for (const sentence of review.sentences) {
      for (let at = 1; at < sentence.length; at++) {
        const [before, usual] = [sentence[at - 1], ratings.get(sentence[at].lemma)];
        if (usual === undefined || !isWord(before) || isNounOrVerb(before.pos)) continue;
        const sides = shifts.get(before.lemma) ?? { low: new Shifts(), high: new Shifts() };
        sides[usual > mean ? 'high' : 'low'].add(review, usual);
        shifts.set(before.lemma, sides);
      }
    }
  }
  return shifts;
}
