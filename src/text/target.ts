import { memoize } from '../memoize.ts';
import { fullNameAround } from '../names/person.ts';
import { type Appearance, Roster } from '../names/roster.ts';
import type { Names } from './names.ts';
import type { Passage } from './passage.ts';
import { overlapping, type Phrase, type WordRange, withoutOverlaps } from './phrase.ts';
import { isLexical, type Word } from './words.ts';

/** Where an aspect is written in a text. */
export interface Target {
  /** The occurrences that the verdict is on; none if the aspect is at most implied. */
  occurrences: WordRange[];
  /** Set if the aspect is, or ends in, a proper name. */
  name?: {
    /** What the network must not see of the text: every mention of the name. */
    hidden: WordRange[];
    /** The aspect's words that come before the name. */
    lead: readonly Word[];
    /** Every occurrence fits a namesake as well. */
    ambiguous: boolean;
  };
}

/** Finds what users type as aspects, and tells the names among them. */
export class TargetFinder {
  readonly #rosterOf = memoize((lines) => new Roster([[true, lines.split('\0')]], this.names), 2_000);

  constructor(private readonly names: Names) {}

  /** Takes the occurrence that the user `picked`, if any. `cast` is where the text names people and parties. */
  find(phrase: Phrase, passage: Passage, cast: readonly WordRange[], picked?: WordRange): Target {
    const { names } = this;
    const matches = picked ? [picked] : phrase.findIn(passage.words);
    const isInCast = (range: WordRange): boolean =>
      overlapping(range, cast).some(({ from, to }) => from <= range.from && to === range.to);
    const mayBeName = picked !== undefined || /^\P{L}*\p{Lu}/u.test(phrase.text) || matches.every(isInCast);
    const nameStart = matches
      .map(
        (range) =>
          names.startOfName(phrase, passage, range) ?? (mayBeName && isInCast(range) ? 0 : undefined),
      )
      .find((start) => start !== undefined);
    const isName = names.isName(phrase);
    if (nameStart === undefined && picked) return { occurrences: matches };
    if (nameStart === undefined && !isName) {
      // «Стрелков» is an ordinary word by its spelling, and a name in «со Стрелковым».
      const isSought = cast.length > 0 && /\p{Lu}/u.test(phrase.text);
      const found = isSought ? this.appearanceOf([phrase.text], passage) : undefined;
      return found?.ranges.every(isInCast) ? this.named(found, passage) : { occurrences: matches };
    }
    const lead = phrase.lexical.slice(0, nameStart ?? 0);
    const appearance =
      lead.length > 0 ? { ranges: matches, ambiguous: false } : this.appearanceOf([phrase.text], passage);
    if (!appearance && !picked && !isName) return { occurrences: matches };
    return this.named(appearance, passage, picked, lead);
  }

  /** Where the text names somebody who is no codebook's actor. */
  appearanceOf(aliases: readonly string[], passage: Passage): Appearance | undefined {
    return this.#rosterOf(aliases.join('\0')).findIn(passage).get(true);
  }

  /** The target for somebody who appears so. Their name begins after the ordinary words `lead`. */
  named(
    appearance: Appearance | undefined,
    passage: Passage,
    picked?: WordRange,
    lead: readonly Word[] = [],
  ): Target {
    const all = withoutOverlaps([...(picked ? [picked] : []), ...(appearance?.ranges ?? [])]);
    // A given name beside a hidden surname would still tell who it is.
    const hidden = all.map((range) =>
      lead.length > 0
        ? { from: Math.min(skipLexical(passage.words, range.from, lead.length), range.to - 1), to: range.to }
        : fullNameAround(passage, range, this.names),
    );
    return {
      occurrences: picked ? [picked] : all,
      name: { hidden, lead, ambiguous: !picked && Boolean(appearance?.ambiguous) },
    };
  }
}

function skipLexical(words: readonly Word[], from: number, count: number): number {
  let at = from;
  for (let left = count; at < words.length && (left > 0 || !isLexical(words[at].folded)); at++) {
    if (isLexical(words[at].folded)) left--;
  }
  return at;
}
