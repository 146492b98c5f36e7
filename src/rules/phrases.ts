import { memoize } from '../memoize.ts';
import type { Token } from '../syntax/token.ts';
import { fold, foldPhrase } from '../text/words.ts';

const ALREADY_FOLDED = /^(?:[a-z]+(?: [a-z]+)*|[а-я]+(?: [а-я]+)*)$/;

/** The one spelling under which a word or phrase is listed and looked up. */
export function phraseKey(phrase: string): string {
  return ALREADY_FOLDED.test(phrase) ? phrase : foldPhrase(phrase) || fold(phrase);
}

const keyOfWord = memoize(phraseKey);

/** The keys that a token answers to: as written, and then its lemma. */
export function spellingsOf(token: Token): string[] {
  const form = keyOfWord(token.form);
  const lemma = keyOfWord(token.lemma);
  return form === lemma ? [form] : [form, lemma];
}

export interface Occurrence {
  key: string;
  first: number;
  last: number;
}

/** Finds listed phrases of several words in a sentence. */
export class PhraseFinder {
  private readonly phrases = new Set<string>();
  private readonly beginnings = new Set<string>();

  add(key: string): void {
    for (let end = key.indexOf(' '); end >= 0; end = key.indexOf(' ', end + 1)) {
      this.beginnings.add(key.slice(0, end));
      this.phrases.add(key);
    }
  }

  /** The phrases that start at a token, shortest first. A hyphen between their words is passed over. */
  startingAt(first: number, spellings: readonly string[][]): Occurrence[] {
    const found: Occurrence[] = [];
    let open = spellings[first].filter((key) => this.beginnings.has(key));
    for (let last = first + 1; open.length > 0 && last < spellings.length; last++) {
      if (spellings[last][0] === '-') continue;
      const longer = open.flatMap((beginning) => spellings[last].map((key) => `${beginning} ${key}`));
      for (const key of longer) if (this.phrases.has(key)) found.push({ key, first, last });
      open = longer.filter((key) => this.beginnings.has(key));
    }
    return found;
  }
}
