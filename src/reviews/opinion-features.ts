import { type Contrasts, Counts, pairTfidf } from './counts.ts';
import { isWord, type Review, type Word } from './review.ts';
import { meanRating, type Usage } from './usage.ts';

const SHORT_SENTENCE = 7;
/** A rare word's figures are drawn towards the usual ones, as if by this many further occurrences. */
const DOUBT = 10;

/**
 * The paper's seventeen features of each word. Counts are logarithms, or shares of the word's frequency,
 * so that a corpus's size moves every word alike.
 */
export function paperFeatures(
  words: readonly Usage[],
  texts: readonly Review[],
  { descriptions, news }: Contrasts,
  noun: string | undefined,
): number[][] {
  const reviews = new Counts(texts.map(({ sentences }) => sentences));
  const small = new Counts(texts.map(({ sentences }) => sentences.filter((words) => isTelling(words, noun))));
  const mean = meanRating(words);
  return words.map(({ lemma, count, capitalised, rating, reviews: holders }) => {
    const frequency = (corpus: Counts): number => Math.log(corpus.frequency(lemma) + 0.5);
    const documents = (corpus: Counts): number => Math.log(corpus.holders(lemma) + 0.5);
    return [
      pairTfidf(lemma, small, news),
      pairTfidf(lemma, small, descriptions),
      pairTfidf(lemma, reviews, news),
      pairTfidf(lemma, reviews, descriptions),
      // Weirdness, less the corpora's sizes, which are the same for every word.
      documents(reviews) - documents(news),
      documents(reviews) - documents(descriptions),
      frequency(small) - frequency(descriptions),
      frequency(reviews) - frequency(descriptions),
      (Math.abs(rating - mean) * holders) / (holders + DOUBT),
      frequency(reviews),
      (small.frequency(lemma) + (DOUBT * small.words) / reviews.words) / (count + DOUBT),
      documents(reviews) - frequency(reviews),
      capitalised / count,
      frequency(descriptions),
      documents(descriptions) - frequency(descriptions),
      documents(descriptions) - documents(news),
      pairTfidf(lemma, descriptions, news),
    ];
  });
}

/** Whether a sentence belongs to the small corpus, where opinion words are dense. */
export function isTelling(sentence: readonly Word[], noun: string | undefined): boolean {
  const closing = sentence.slice(sentence.findLastIndex(isWord) + 1);
  const nouns = sentence.filter(({ pos }) => pos === 'noun');
  return (
    closing.some(({ lemma }) => lemma === '!' || lemma === '...') ||
    sentence.filter(isWord).length <= SHORT_SENTENCE ||
    (nouns.length > 0 && nouns.every(({ lemma }) => lemma === noun))
  );
}
