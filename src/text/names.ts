import { memoize } from '../memoize.ts';
import { kindOf, type WordKind } from '../names/kinds.ts';
import { listOf } from '../names/lists.ts';
import { isTagged, lemmaOf, type Reading, readingsOf } from './morphology.ts';
import { isCapitalised, opensSentence, type Passage } from './passage.ts';
import type { Phrase, WordRange } from './phrase.ts';
import { isLexical } from './words.ts';

/** Tells proper names from ordinary words. It leans on how an aspect was typed, so that a text in capitals reads alike. */
export class Names {
  /** What a word is, with no text to go by. */
  readonly kindOf: (folded: string) => WordKind = memoize((folded) => kindOf(folded, this));
  readonly #common: ReadonlySet<string>;

  /** @param common Lemmas that running text usually writes in lower case. */
  constructor(common: Iterable<string>) {
    this.#common = new Set(common);
  }

  isCommon(folded: string): boolean {
    return this.#common.has(folded) || this.#common.has(lemmaOf(folded));
  }

  /** Whether it is a given name or a patronymic. */
  isGiven(folded: string): boolean {
    const isName = (one: Reading): boolean => isTagged(one, 'Name', 'sing') || isTagged(one, 'Patr', 'sing');
    return listOf('given').has(folded) || (readingsOf(folded).some(isName) && this.isProper(folded));
  }

  /** Whether a word with a capital is a name wherever it stands. */
  isProper(folded: string): boolean {
    if (!/^\p{L}/u.test(folded) || this.#isSubject(folded)) return false;
    return this.isLookalike(folded) || !this.#common.has(lemmaOf(folded));
  }

  /** Whether it is both a name and an ordinary word: Bush, Волков. */
  isLookalike(folded: string): boolean {
    if (listOf('lookalikes').has(folded) || listOf('lookalikes').has(lemmaOf(folded))) return true;
    const readings = readingsOf(folded);
    return readings.some(({ tags }) => tags.includes('Surn')) && /[оеи][вн](?:а|у|ым|е|ой)?$/.test(folded)
      ? readings.some(({ lemma }) => this.#common.has(lemma)) && readings.every(isNoPlainNominative)
      : false;
  }

  /** Whether the phrase is a name by its spelling alone, with no text to go by. */
  isName({ text, lexical }: Phrase): boolean {
    return (
      lexical.every((word) => isCapitalised(text, word)) && lexical.some((word) => this.isProper(word.folded))
    );
  }

  /**
   * Which of a phrase's lexical words begins a name that runs to its end, given one occurrence of it:
   * 0 for "Labour Party", 2 for "trade with China", none for "public transport".
   */
  startOfName(phrase: Phrase, passage: Passage, { from, to }: WordRange): number | undefined {
    const { text, words, hasCase } = passage;
    const written = words.slice(from, to).filter((word) => isLexical(word.folded));
    if (written.length !== phrase.lexical.length) return undefined;
    const capitals = phrase.lexical.map((typed, index) => {
      if (this.#isSubject(typed.folded)) return false;
      const typedCapital = isCapitalised(phrase.text, typed);
      const writtenCapital = isCapitalised(text, written[index]);
      if (!this.isProper(typed.folded)) return typedCapital && writtenCapital;
      if (typedCapital) return true;
      const opens = index === 0 && opensSentence(passage, from);
      return writtenCapital && hasCase && !(opens && this.isLookalike(typed.folded));
    });
    const first = capitals.indexOf(true);
    if (first < 0) return undefined;
    const shouted = !hasCase && !/\p{Ll}/u.test(phrase.text);
    const quoted = words[from - 1]?.folded === '"' && words[to]?.folded === '"';
    const owedToPlace = shouted || (capitals.lastIndexOf(true) === 0 && opensSentence(passage, from));
    const proper = phrase.lexical.some((word, index) => capitals[index] && this.isProper(word.folded));
    return proper || quoted || !owedToPlace ? first : undefined;
  }

  #isSubject(folded: string): boolean {
    return listOf('subjects').has(folded) || listOf('subjects').has(lemmaOf(folded));
  }
}

/** "Волков" is only a surname in the nominative; "машина" is an ordinary noun there too. */
function isNoPlainNominative({ tags }: Reading): boolean {
  return tags.includes('Surn') || !tags.includes('NOUN') || !tags.includes('nomn');
}
