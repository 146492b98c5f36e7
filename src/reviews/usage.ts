import { HustingsError } from '../errors.ts';
import { addTo } from '../learn/terms.ts';
import type { PartOfSpeech } from '../lexicon/token.ts';
import { sum } from '../stats/vectors.ts';
import { isContent, type Review, wordsOf } from './review.ts';

/** How reviews use a noun, adjective, verb or adverb. */
export interface Usage {
  lemma: string;
  /** Its commonest. */
  pos: PartOfSpeech;
  count: number;
  capitalised: number;
  /** How many reviews hold it, and their mean rating. */
  reviews: number;
  rating: number;
}

/** Commonest first. */
export function usagesIn(reviews: readonly Review[]): Usage[] {
  if (reviews.every(({ rating }) => rating === reviews[0].rating)) {
    const message = 'The reviews hold a single class: all have one rating, so they tell nothing of any word.';
    throw new HustingsError('too_little_data', message);
  }
  const found = new Map<string, Usage & { parts: Map<PartOfSpeech, number>; latest?: Review }>();
  for (const review of reviews) {
    for (const { lemma, pos, capitalised } of wordsOf(review.sentences).filter(isContent)) {
      let usage = found.get(lemma);
      if (!usage) {
        usage = { lemma, pos, count: 0, capitalised: 0, reviews: 0, rating: 0, parts: new Map() };
        found.set(lemma, usage);
      }
      usage.count++;
      usage.capitalised += Number(capitalised);
      addTo(usage.parts, pos);
      if (usage.latest === review) continue;
      usage.latest = review;
      usage.rating += (review.rating - usage.rating) / ++usage.reviews;
    }
  }
  return [...found.values()]
    .map(({ parts, latest, ...usage }) => ({ ...usage, pos: [...parts].sort((a, b) => b[1] - a[1])[0][0] }))
    .sort((a, b) => b.count - a.count || (a.lemma < b.lemma ? -1 : 1));
}

/** What a word's rating is when it tells nothing. Long reviews hold more words, and so count for more. */
export function meanRating(usages: readonly Usage[]): number {
  return (
    sum(usages.map(({ reviews, rating }) => reviews * rating)) / sum(usages.map(({ reviews }) => reviews))
  );
}
