import { addTo, type Bag } from '../learn/terms.ts';
import { type Sentences, wordsOf } from './review.ts';

/** How often each lemma occurs in a corpus, and in how many of its documents. */
export class Counts {
  readonly frequencies: Bag = new Map();
  readonly #holders: Bag = new Map();
  documents = 0;
  words = 0;

  constructor(texts: Iterable<Sentences> = []) {
    for (const text of texts) this.add(text);
  }

  add(text: Sentences): void {
    const bag: Bag = new Map();
    for (const { lemma } of wordsOf(text)) addTo(bag, lemma);
    for (const [lemma, count] of bag) {
      addTo(this.frequencies, lemma, count);
      addTo(this.#holders, lemma);
      this.words += count;
    }
    this.documents++;
  }

  frequency(lemma: string): number {
    return this.frequencies.get(lemma) ?? 0;
  }

  holders(lemma: string): number {
    return this.#holders.get(lemma) ?? 0;
  }
}

/** The corpora that reviews are set against. */
export interface Contrasts {
  /** Neutral texts about the same things. */
  descriptions: Counts;
  news: Counts;
}

/** A word that a corpus lacks counts as half a document. */
export function plainIdf(holders: number, documents: number): number {
  return Math.log(documents / (holders || 0.5));
}

export function scaledIdf(holders: number, documents: number): number {
  return Math.log((documents + 0.5) / (holders || 0.5)) / Math.log(documents + 1);
}

/** `length` is the document's over the mean. */
export function saturatedTf(count: number, length: number): number {
  return count / (count + 0.5 + 1.5 * length);
}

export function saturatedTfidf(tf: number, idf: number): number {
  return 0.4 + 0.6 * tf * idf;
}

/** For a pair of corpora: tf from the first, taken as one document, and idf from the second. */
export function pairTfidf(lemma: string, first: Counts, second: Counts): number {
  return saturatedTfidf(
    saturatedTf(first.frequency(lemma), 1),
    scaledIdf(second.holders(lemma), second.documents),
  );
}
