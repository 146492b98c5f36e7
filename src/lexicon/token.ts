import type { Span } from '../text/words.ts';

/** `other` is a function word or a number. `unknown` is a word of a table that gives no part of speech. */
export type PartOfSpeech = 'noun' | 'adjective' | 'verb' | 'adverb' | 'other' | 'unknown' | 'mark';

/** What a form says of itself, whatever its sentence. */
export interface Lexeme {
  lemma: string;
  pos: PartOfSpeech;
}

export interface LemmaToken extends Lexeme, Span {
  /** In lower case, with е for ё. Marks are plain: an ellipsis is `...`, and "isn’t" is `is` and `n't`. */
  form: string;
  /** Begins with a capital, and is not the first word of its sentence. */
  capitalised: boolean;
}

/** Its tokens' offsets are into its own `text`. */
export interface LemmaSentence {
  text: string;
  tokens: LemmaToken[];
}

/** How lexicons spell a word in any language. Unlike `fold`, it keeps diacritics: "loš" is not "los". */
export function spellingOf(word: string): string {
  return word
    .toLowerCase()
    .normalize()
    .replace(/(?<=\p{sc=Cyrillic})\p{M}|\p{Cf}/gu, '')
    .replaceAll('ё', 'е')
    .replaceAll('’', "'")
    .replace(/\s+/g, ' ')
    .trim();
}
