import type { PartOfSpeech } from '../lexicon/token.ts';
import { sum } from '../stats/vectors.ts';
import { isWord, type Review } from './review.ts';
import { CHANGE, type Finding, findingOf, type Operator, SURE, type Use } from './shifts.ts';
import { meanRating, type Usage, usagesIn } from './usage.ts';

const CANDIDATES = 1000;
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
    ({ rating, reviews }) => Math.abs(rating - mean) > (SURE.word * spread) / Math.sqrt(reviews),
  );
  const before = (words: readonly Usage[]): Finding[] => findingsBefore(words, reviews, mean);
  const common = polar.filter(({ count, capitalised }) => capitalised < count / 2);
  const found = before(
    opinionWords
      ? polar.filter(({ lemma }) => opinionWords.has(lemma))
      : common.filter(({ pos }) => !isNounOrVerb(pos)),
  );
  // Reviews may judge by nouns and verbs alone. Those are mostly topics, so only a large change counts.
  const all =
    found.length > 0 || opinionWords ? found : before(common).filter(({ change }) => change > CHANGE.large);
  return all.sort((a, b) => b.sureness - a.sureness).map(({ operator }) => operator);
}

function findingsBefore(polar: readonly Usage[], reviews: readonly Review[], mean: number): Finding[] {
  const ratings = new Map(polar.map(({ lemma, rating }) => [lemma, rating]));
  const found = [...usesAfterWords(reviews, ratings)]
    .sort(([, a], [, b]) => b.length - a.length)
    .slice(0, CANDIDATES)
    .flatMap(([word, uses]) => findingOf(word, uses, (lemma) => ratings.get(lemma) as number, mean) ?? [])
    .filter(({ uses, change }) => change > CHANGE.large || !uses.every(({ after }) => isNounOrVerb(after)));
  return withoutEchoes(found, polar, mean);
}

/**
 * "Not good" lowers the rating of "good", and then "is good" seems to raise it. So an operator must also hold
 * against the words' ratings in the reviews where no strong one stands before them.
 */
function withoutEchoes(found: readonly Finding[], polar: readonly Usage[], mean: number): Finding[] {
  const rest = new Map(polar.map((usage) => [usage.lemma, { ...usage, taken: new Set<Review>() }]));
  const usageOf = (lemma: string) => rest.get(lemma) as Usage & { taken: Set<Review> };
  return found
    .toSorted((a, b) => b.change - a.change)
    .filter(({ operator: { word, kind }, uses, change }) => {
      if (findingOf(word, uses, (lemma) => usageOf(lemma).rating, mean)?.operator.kind !== kind) return false;
      for (const { lemma, review } of change > CHANGE.strong ? uses : []) {
        const usage = usageOf(lemma);
        if (usage.taken.has(review) || usage.reviews === 1) continue;
        usage.taken.add(review);
        usage.rating -= (review.rating - usage.rating) / --usage.reviews;
      }
      return true;
    });
}

/** They are what is judged, or how it is said: "the book is dull" is surer than "dull", but "book" is no operator. */
function isNounOrVerb(pos: PartOfSpeech): boolean {
  return pos === 'noun' || pos === 'verb';
}

/** For each word, the uses of the `polar` words that it stands before. */
function usesAfterWords(reviews: readonly Review[], polar: ReadonlyMap<string, unknown>): Map<string, Use[]> {
  const uses = new Map<string, Use[]>();
  for (const review of reviews) {
    for (const sentence of review.sentences) {
      for (let at = 1; at < sentence.length; at++) {
        const [before, { lemma }] = [sentence[at - 1], sentence[at]];
        if (!polar.has(lemma) || !isWord(before)) continue;
        if (!uses.has(before.lemma)) uses.set(before.lemma, []);
        uses.get(before.lemma)?.push({ lemma, review, after: before.pos });
      }
    }
  }
  return uses;
}
