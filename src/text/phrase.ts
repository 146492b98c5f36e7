import { countLeading } from '../stats/search.ts';
import { keysOf, soughtKeysOf } from './morphology.ts';
import { isLexical, type Span, splitWords, type Word } from './words.ts';

/** A run of words, by index, `to` exclusive. */
export interface WordRange {
  from: number;
  to: number;
}

/** Marks that do not interrupt a phrase. */
export const JOINERS = new Set(['-', '"', "'"]);

/** Words to look for in a text, in any Russian case and in either English number. */
export class Phrase {
  /** With its marks. */
  readonly words: readonly Word[];
  readonly lexical: readonly Word[];
  readonly #keys: ReadonlyArray<ReadonlySet<string>>;
  readonly #marks: ReadonlySet<string>;

  constructor(readonly text: string) {
    this.words = splitWords(text);
    this.lexical = this.words.filter((word) => isLexical(word.folded));
    this.#keys = this.lexical.map((word) => new Set(soughtKeysOf(word.folded)));
    this.#marks = new Set([...JOINERS, ...this.words.map((word) => word.folded)]);
  }

  /** Every occurrence, left to right, none overlapping. */
  findIn(words: readonly Word[]): WordRange[] {
    const found: WordRange[] = [];
    if (this.lexical.length === 0) return found;
    for (let from = 0; from < words.length; from++) {
      const to = this.#endOfMatch(words, from);
      if (to === undefined) continue;
      found.push({ from, to });
      from = to - 1;
    }
    return found;
  }

  /** Whether the words are one occurrence, and nothing else but marks. */
  isSpelledBy(words: readonly Word[]): boolean {
    const lexical = words.filter((word) => isLexical(word.folded));
    return lexical.length === this.lexical.length && this.findIn(lexical).length === 1;
  }

  #endOfMatch(words: readonly Word[], from: number): number | undefined {
    let at = from;
    for (let index = 0; index < this.lexical.length; index++, at++) {
      while (index > 0 && at < words.length && this.#isPassedOver(words[at].folded)) at++;
      if (at === words.length || !this.#isFormOf(index, words[at].folded)) return undefined;
    }
    return at;
  }

  #isPassedOver(folded: string): boolean {
    return this.#marks.has(folded) && !isLexical(folded);
  }

  #isFormOf(index: number, folded: string): boolean {
    const sought = this.lexical[index].folded;
    if (folded[0] !== sought[0]) return false;
    return folded === sought || keysOf(folded).some((key) => this.#keys[index].has(key));
  }
}

/** The words that a span of the text touches, less the marks at its ends; none if it touches no word. */
export function wordsUnder(words: readonly Word[], { start, end }: Span): WordRange | undefined {
  let [from, to] = [
    countLeading(words, (word) => word.end <= start),
    countLeading(words, (word) => word.start < end),
  ];
  while (from < to && !isLexical(words[from].folded)) from++;
  while (from < to && !isLexical(words[to - 1].folded)) to--;
  return from < to ? { from, to } : undefined;
}

/** `ranges` are in order, and do not overlap each other. */
export function overlapping({ from, to }: WordRange, ranges: readonly WordRange[]): WordRange[] {
  return ranges.slice(
    countLeading(ranges, (range) => range.to <= from),
    countLeading(ranges, (range) => range.from < to),
  );
}

/** In the order of the text, with those that overlap made one. */
export function withoutOverlaps(ranges: readonly WordRange[]): WordRange[] {
  const merged: WordRange[] = [];
  for (const { from, to } of ranges.toSorted((a, b) => a.from - b.from)) {
    const last = merged.at(-1);
    if (last && from < last.to) last.to = Math.max(last.to, to);
    else merged.push({ from, to });
  }
  return merged;
}
