import { isRussian, readingsOf } from './morphology.ts';
import type { Names } from './names.ts';
import { isSamePerson } from './namesakes.ts';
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
  const certain = mentions.filter(({ same }) => same === 'yes');
  const kept = certain.length > 0 ? certain : mentions.filter(({ same }) => same === 'unclear');
  const all = withoutOverlaps([...(picked ? [picked] : []), ...kept.map(({ range }) => range)]);
  const hidden = all.map(({ from, to }) => ({
    from:
      lead.length > 0
        ? Math.min(skipLexical(passage.words, from, lead.length), to - 1)
        : startOfGivenNames(passage, from, names),
    to,
  }));
  const ambiguous = !picked && kept.length > certain.length;
  return { occurrences: picked ? [picked] : all, name: { hidden, lead, ambiguous } };
}

function mentionsOf(
  alias: Phrase,
  passage: Passage,
  names: Names,
): Array<{ range: WordRange; same: string }> {
  const surname = alias.lexical[alias.lexical.length - 1].folded;
  const whole = alias.findIn(passage.words).filter((range) => isWrittenAsName(alias, passage, range, names));
  return [...whole, ...loneSurnames(alias, passage, names)].map((range) => ({
    range,
    same: range.to - range.from > 1 ? 'yes' : isSamePerson(surname, passage.words, range.from),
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
  if (!isRussian(typed) && last.folded !== typed) return false;
  const written = words.slice(from, to);
  return (
    written.some((word) => isCapitalised(text, word)) ||
    written.some((word) => names.isProper(word.folded) && !names.isLookalike(word.folded))
  );
}

/** "Corbyn" alone, for "Jeremy Corbyn"; not "Piers Corbyn". */
function loneSurnames(phrase: Phrase, passage: Passage, names: Names): WordRange[] {
  const { lexical, text } = phrase;
  if (lexical.length < 2 || !lexical.every((word) => names.isProper(word.folded))) return [];
  const last = lexical[lexical.length - 1];
  const surname = new Phrase(text.slice(last.start, last.end));
  const whole = new Set(phrase.findIn(passage.words).map(({ to }) => to));
  return surname
    .findIn(passage.words)
    .filter(({ from, to }) => !whole.has(to) && startOfGivenNames(passage, from, names) === from)
    .filter((range) => isWrittenAsName(surname, passage, range, names));
}

/** A given name before a hidden surname would still tell who it is. */
function startOfGivenNames({ text, words }: Passage, from: number, names: Names): number {
  const isGiven = (word: Word | undefined): boolean => {
    if (!word || !isCapitalised(text, word) || !names.isProper(word.folded)) return false;
    if (!isRussian(word.folded)) return true;
    return readingsOf(word.folded).some(({ tags }) => tags.includes('Name') || tags.includes('Patr'));
  };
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
