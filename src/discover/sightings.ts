import { isListed } from '../names/lists.ts';
import { predicateOf } from '../names/predicate.ts';
import type { Passage } from '../text/passage.ts';
import type { WordRange } from '../text/phrase.ts';

/** One spelling of a name, as often as it was met. */
export interface Sighting {
  text: string;
  count: number;
  /** How many of those times it had a title, or did what only people do. */
  asPerson: number;
}

/** Counts the spellings of names. Memory grows with how many differ, and not with the text. */
export class Sightings {
  readonly #byText = new Map<string, Sighting>();

  add(passage: Passage, range: WordRange): void {
    const { text, words } = passage;
    const written = text.slice(words[range.from].start, words[range.to - 1].end);
    // Splitting and joining also copies it, as a slice would keep its whole document alive.
    const key = [
      ...written
        .normalize()
        .replace(/\s+/g, ' ')
        .replace(/[\p{M}\p{Cf}]/gu, ''),
    ].join('');
    const sighting = this.#byText.get(key) ?? { text: key, count: 0, asPerson: 0 };
    this.#byText.set(key, sighting);
    sighting.count++;
    const isTitled = isListed(
      words[range.from - (words[range.from - 1]?.folded === '.' ? 2 : 1)]?.folded,
      'titles',
      'courtesies',
    );
    if (isTitled || predicateOf(passage, range) === 'act') sighting.asPerson++;
  }

  /** The most frequent first. */
  all(): Sighting[] {
    return [...this.#byText.values()].sort((a, b) => b.count - a.count || (a.text < b.text ? -1 : 1));
  }
}

/** ПЕТРОВ as Петров. An abbreviation stays as it is. */
export function unshouted(text: string): string {
  const isWords = !/\p{Ll}/u.test(text) && /\p{L}{6}/u.test(text);
  return text.replace(isWords ? /(?<=\p{Lu})\p{Lu}+/gu : /(?<=\p{Lu})\p{Lu}{5,}/gu, (tail) =>
    tail.toLowerCase(),
  );
}
