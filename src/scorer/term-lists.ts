import type { Aspect } from '../codebook/codebook.ts';
import type { CodebookIndex } from '../codebook/lookup.ts';
import type { Term } from '../rules/index.ts';
import { groupBy } from '../stats/group.ts';
import type { Token } from '../syntax/token.ts';
import type { WordRange } from '../text/phrase.ts';
import { fold, type Word } from '../text/words.ts';

interface Listed {
  aspect: Aspect;
  text: string;
  /** What every form of its first word begins with. */
  stem: string;
  /** Its place among the terms of all the lists. */
  rank: number;
}

/** Searches all of a codebook's term lists at once. Only a term whose stem is in the text is inflected. */
export class TermLists {
  readonly #byInitials: ReadonlyMap<string, Listed[]>;

  constructor(private readonly index: CodebookIndex) {
    const listed = index.codebook.aspects
      .flatMap((aspect) => [...aspect.terms, ...aspect.always].map((text) => ({ aspect, text })))
      .map(({ aspect, text }, rank) => ({ aspect, text, rank, stem: stemOf(text) }));
    this.#byInitials = groupBy(listed, ({ stem }) => stem.slice(0, 2));
  }

  /** Each aspect's terms among some words, in the order of its list. */
  findIn(words: readonly Word[], tokens: readonly Token[]): Map<Aspect, Term[]> {
    const likely = new Set<Listed>();
    for (const { folded } of words) {
      for (const initials of new Set([folded.slice(0, 1), folded.slice(0, 2)])) {
        for (const listed of this.#byInitials.get(initials) ?? [])
          if (folded.startsWith(listed.stem)) likely.add(listed);
      }
    }
    const found = new Map<Aspect, Term[]>();
    for (const { aspect, text } of [...likely].sort((a, b) => a.rank - b.rank)) {
      const terms = termsAt(this.index.phrase(text).findIn(words), words, tokens);
      if (terms.length > 0) found.set(aspect, [...(found.get(aspect) ?? []), ...terms]);
    }
    return found;
  }
}

/** Three letters cover an ending and a fleeting vowel; a short word, as "лёд" and "льда", may keep only one. */
function stemOf(term: string): string {
  const [word = ''] = /[\p{L}\p{N}]+/u.exec(fold(term)) ?? [];
  return word.slice(0, Math.max(1, word.length - 3));
}

/** The terms of every aspect but one, less those that share a word with its own. */
export function othersThan(
  aspect: Aspect,
  own: readonly Term[],
  listed: ReadonlyMap<Aspect, Term[]>,
): Term[] {
  const taken = new Set(own.flat());
  return [...listed]
    .flatMap(([other, terms]) => (other === aspect ? [] : terms))
    .filter((term) => !term.some((index) => taken.has(index)));
}

export function termsAt(
  ranges: readonly WordRange[],
  words: readonly Word[],
  tokens: readonly Token[],
): Term[] {
  return ranges
    .map(({ from, to }) => {
      const [{ start }, { end }] = [words[from], words[to - 1]];
      return [...tokens.keys()].filter((index) => tokens[index].start < end && tokens[index].end > start);
    })
    .filter((term) => term.length > 0);
}

/** Drops a term that shares a word with a closer one. */
export function distinct(terms: readonly Term[]): Term[] {
  const taken = new Set<number>();
  return terms.filter((term) => {
    if (term.some((index) => taken.has(index))) return false;
    for (const index of term) taken.add(index);
    return true;
  });
}
