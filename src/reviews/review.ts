import type { LemmaToken } from '../lexicon/token.ts';

export type Word = Pick<LemmaToken, 'lemma' | 'pos' | 'capitalised'>;

/** A text's sentences, with their marks. */
export type Sentences = ReadonlyArray<readonly Word[]>;

export interface Review {
  sentences: Sentences;
  /** Out of 10, whatever the scale that it was given on. */
  rating: number;
  /** What is reviewed. */
  item?: string;
}

export function isWord({ pos }: Word): boolean {
  return pos !== 'mark';
}

/** A noun, adjective, verb or adverb, or what may be one. */
export function isContent({ pos }: Word): boolean {
  return pos !== 'mark' && pos !== 'other';
}

export function wordsOf(sentences: Sentences): Word[] {
  const words: Word[] = [];
  for (const sentence of sentences) for (const word of sentence) if (isWord(word)) words.push(word);
  return words;
}
