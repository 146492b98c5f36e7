import { isRussian } from './morphology.ts';
import type { Names } from './names.ts';
import { type Likeness, likenessOf } from './namesakes.ts';
import { isCapitalised, type Passage } from './passage.ts';
import { Phrase, type WordRange } from './phrase.ts';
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
    /** Every occurrence fits a namesake of the other sex as well. */
    ambiguous: boolean;
  };
}

interface Mention {
  range: WordRange;
  likeness: Likeness;
}

/** Finds an aspect that the user typed, or takes the occurrence that they `picked`. */
export function findTarget(phrase: Phrase, passage: Passage, names: Names, picked?: WordRange): Target {
  const matches = picked ? [picked] : phrase.findIn(passage.words);
  const nameStart = matches
    .map((range) => names.startOfName(phrase, passage, range))
    .find((start) => start !== undefined);
  if (nameStart === undefined && (picked || !names.isName(phrase))) return { occurrences: matches };
  return findName([phrase], passage, names, picked, phrase.lexical.slice(0, nameStart ?? 0));
}

/** Finds somebody by any of their names, each of which begins with the ordinary words `lead`. */
export function findName(
  aliases: readonly Phrase[],
  passage: Passage,
  names: Names,
  picked?: WordRange,
  lead: readonly Word[] = [],
): Target {
  const mentions = aliases.flatMap((alias) => mentionsOf(alias, passage, names));
  const ofLikeness = (...kinds: Likeness[]): Mention[] =>
    mentions.filter(({ likeness }) => kinds.includes(likeness));
  const certain = ofLikeness('same');
  // With no sign of a namesake, an unclear form is the same person's.
  const [hasNamesake, ambiguous] = [ofLikeness('doubtful', 'other').length > 0, certain.length === 0];
  const kept = ambiguous ? ofLikeness('unclear', 'doubtful') : hasNamesake ? certain : mentions;
  const all = withoutOverlaps([...(picked ? [picked] : []), ...kept.map(({ range }) => range)]);
  const hidden = all.map(({ from, to }) => ({
    from:
      lead.length > 0
        ? Math.min(skipLexical(passage.words, from, lead.length), to - 1)
        : startOfGivenNames(passage, from, names),
    to,
  }));
  return {
    occurrences: picked ? [picked] : all,
    name: { hidden, lead, ambiguous: ambiguous && !picked && all.length > 0 },
  };
}

function mentionsOf(alias: Phrase, passage: Passage, names: Names): Mention[] {
  const whole = alias.findIn(passage.words).filter((range) => isWrittenAsName(alias, passage, range, names));
  return [...whole, ...loneSurnames(alias, passage, names)].map((range) => ({
    range,
    likeness: likenessOf(alias.lexical, passage.words, range.to - 1),
  }));
}

/** In the order of the text, with those that overlap made one. */
function withoutOverlaps(ranges: readonly WordRange[]): WordRange[] {
  const merged: WordRange[] = [];
  for (const range of ranges.toSorted((a, b) => a.from - b.from)) {
    const last = merged.at(-1);
    if (last && range.from < last.to) last.to = Math.max(last.to, range.to);
    else merged.push({ ...range });
  }
  return merged;
}

/** "Trump" is not in "a trump card", nor "Adams" in "Adam". */
function isWrittenAsName(
  phrase: Phrase,
  { text, words }: Passage,
  { from, to }: WordRange,
  names: Names,
): boolean {
  const last = words[to - 1];
  const typed = phrase.lexical[phrase.lexical.length - 1].folded;
  if (!isRussian(typed) && last.folded !== typed && !names.isGroup(typed)) return false;
  const written = words.slice(from, to);
  return (
    written.some((word) => isCapitalised(text, word)) ||
    written.some((word) => names.isProper(word.folded) && !names.isLookalike(word.folded))
  );
}

/** For "Jeremy Corbyn": "Mr Corbyn" and "Jeremy Bernard Corbyn", but not "Piers Corbyn". */
function loneSurnames(phrase: Phrase, passage: Passage, names: Names): WordRange[] {
  const { lexical, text } = phrase;
  if (lexical.length < 2 || !lexical.every(({ folded }) => names.isProper(folded) || names.isGiven(folded)))
    return [];
  const [given, surname] = [lexical[0], lexical[lexical.length - 1]].map(
    ({ start, end }) => new Phrase(text.slice(start, end)),
  );
  const isAnothers = (from: number): boolean => {
    const before = passage.words.slice(startOfGivenNames(passage, from, names), from);
    return before.length > 0 && given.findIn(before).length === 0;
  };
  const whole = new Set(phrase.findIn(passage.words).map(({ to }) => to));
  return surname
    .findIn(passage.words)
    .filter(({ from, to }) => !whole.has(to) && !isAnothers(from))
    .filter((range) => isWrittenAsName(surname, passage, range, names));
}

/** A given name before a hidden surname would still tell who it is. */
function startOfGivenNames({ text, words }: Passage, from: number, names: Names): number {
  const isGiven = (word?: Word): boolean =>
    word !== undefined && isCapitalised(text, word) && names.isGiven(word.folded);
  let start = from;
  while (from - start < 2 && isGiven(words[start - 1])) start--;
  return start;
}

function skipLexical(words: readonly Word[], from: number, count: number): number {
  let at = from;
  for (let left = count; at < words.length && (left > 0 || !isLexical(words[at].folded)); at++) {
    if (isLexical(words[at].folded)) left--;
  }
  return at;
}
