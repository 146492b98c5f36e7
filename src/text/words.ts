import { memoize } from '../memoize.ts';

/** A stretch of the user's own text, in UTF-16 units, end exclusive. */
export interface Span {
  start: number;
  end: number;
}

/** A run of letters and digits, or a punctuation mark. */
export interface Word extends Span {
  /** The spelling that everything downstream reads: see `fold`. */
  folded: string;
  /** Whether a reader sees a space before it. */
  spaced: boolean;
}

const INVISIBLE = String.raw`\u00AD\u200C-\u200F\u2060\uFEFF`;
const DECORATION = String.raw`\d\uFE0F?\u20E3|[\p{Extended_Pictographic}\p{Emoji_Modifier}\p{RI}\u2022\u2190-\u21FF\u2500-\u27BF\uFFFD]`;
/** Colour codes and formatting tags, as a terminal or a web page leaves them in copied text. */
const RESIDUE = String.raw`\u001B\[[\d;]*m|</?(?:[biup]|em|strong|br) ?/?>|&nbsp;`;
const LETTERS = String.raw`[\p{L}\p{N}](?:(?!\u02BC)[\p{L}\p{N}\p{M}${INVISIBLE}])*`;
const WORD = new RegExp(String.raw`${RESIDUE}|${DECORATION}|(\u02BC|${LETTERS}|\.{2,}|[\p{P}\p{S}])`, 'gu');
const SILENT = new RegExp(String.raw`[\p{M}${INVISIBLE}]`, 'gu');
const CLOSING = /^[,.!?;:)\]]/;

const MARKS: ReadonlyArray<[RegExp, string]> = [
  [/^[«»“”„‟″]$/, '"'],
  [/^[‘’‚‛′`´\u02BC]$/, "'"],
  [/^[\p{Pd}−]$/u, '-'],
  [/^(?:…|\.{2,})$/, '...'],
];

const LATIN_TWINS = 'abcehkmoptxy';
const CYRILLIC_TWINS = 'авсенкмортху';
const RUSSIAN_WITH_TWINS = new RegExp(`^(?=.*[а-я])[а-я${LATIN_TWINS}]+$`);

/**
 * One spelling for all the ways of typing a word: lower case, no accents or stress marks, е for ё,
 * plain quotes and dashes, and no Latin look-alike letters inside a Russian word.
 */
export const fold: (word: string) => string = memoize((word) => {
  const mark = MARKS.find(([pattern]) => pattern.test(word));
  if (mark) return mark[1];
  if (!isLexical(word)) return word;
  const plain = word.normalize('NFKD').toLowerCase().replaceAll('и\u0306', 'й').replace(SILENT, '');
  if (!RUSSIAN_WITH_TWINS.test(plain)) return plain;
  return plain.replace(/[a-z]/g, (letter) => CYRILLIC_TWINS[LATIN_TWINS.indexOf(letter)]);
});

/** Whether a word is letters or digits, and not a mark. */
export function isLexical(word: string): boolean {
  return /^[\p{L}\p{N}]/u.test(word);
}

/** The words and marks of a text, less emoji, bullets and formatting. No word runs across an offset in `cuts`. */
export function splitWords(text: string, cuts: readonly number[] = []): Word[] {
  const words: Word[] = [];
  const add = (start: number, end: number): void => {
    const folded = fold(text.slice(start, end));
    const previous = words.at(-1);
    words.push({ start, end, folded, spaced: !previous || isSpaced(text, previous, start, folded) });
  };
  for (const match of text.matchAll(WORD)) {
    if (match[1] === undefined) continue;
    let start = match.index;
    const end = start + match[1].length;
    for (const cut of cuts) {
      if (cut <= start || cut >= end || !isLexical(text.slice(cut, end))) continue;
      add(start, cut);
      start = cut;
    }
    add(start, end);
  }
  return words;
}

function isSpaced(text: string, previous: Word, start: number, folded: string): boolean {
  if (start === previous.end || CLOSING.test(folded)) return false;
  return /\s/.test(text.slice(previous.end, start)) || (isLexical(previous.folded) && isLexical(folded));
}

/** A phrase's folded words and no marks, joined by spaces: equal for all spellings of the phrase. */
export function foldPhrase(phrase: string): string {
  return splitWords(phrase)
    .map((word) => word.folded)
    .filter(isLexical)
    .join(' ');
}
