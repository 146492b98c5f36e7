import { isLexical, splitWords, type Word } from './words.ts';

/** A text and its words. */
export interface Passage {
  text: string;
  words: readonly Word[];
  /** False for a text in capitals, where a capital tells nothing. */
  hasCase: boolean;
  /** False too for a text all in lower case, where the lack of one tells nothing. */
  isMixedCase: boolean;
}

/** No word runs across an offset in `cuts`. */
export function passageOf(text: string, cuts: readonly number[] = []): Passage {
  const hasCase = /\p{Ll}/u.test(text);
  return { text, words: splitWords(text, cuts), hasCase, isMixedCase: hasCase && /\p{Lu}/u.test(text) };
}

const SENTENCE_BREAK = /^[.!?:]/;

export function isCapitalised(text: string, word: Word): boolean {
  return /^\p{Lu}/u.test(text.slice(word.start, word.end));
}

/** Whether it is a word of several letters, all capitals. */
export function isShouted(text: string, { start, end }: Word): boolean {
  return /^\p{Lu}\P{Ll}+$/u.test(text.slice(start, end));
}

/** Whether its spelling lets the word be a name: it has a capital, or the text's case tells nothing. */
export function mayBeName({ text, words, isMixedCase }: Passage, index: number): boolean {
  const word = words[index];
  return word !== undefined && (isMixedCase ? isCapitalised(text, word) : /^\p{L}/u.test(word.folded));
}

/** Whether the word's capital, if it has one, may be owed to its place in a sentence alone. */
export function opensSentence({ text, words }: Passage, index: number): boolean {
  for (let at = index - 1; at >= 0; at--) {
    const { folded, end } = words[at];
    if (SENTENCE_BREAK.test(folded) || text.slice(end, words[at + 1].start).includes('\n')) return true;
    if (isLexical(folded)) return false;
  }
  return true;
}
