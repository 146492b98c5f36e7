import { isRussian, readingsOf } from './morphology.ts';
import { isCapitalised, type Names, type Passage } from './names.ts';
import { isSamePerson } from './namesakes.ts';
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
  const matches = phrase.findIn(passage.words);
  const nameStart = (picked ? [picked] : matches)
    .map((range) => names.startOfName(phrase, passage, range))
    .find((start) => start !== undefined);
  if (nameStart === undefined && (picked || !names.isName(phrase))) {
    return { occurrences: picked ? [picked] : matches };
  }

  const lead = phrase.lexical.slice(0, nameStart ?? 0);
  const mentions = [
    ...matches.filter((range) => isWrittenAsName(phrase, passage, range, names)),
    ...loneSurnames(phrase, passage, names),
  ];
  const { occurrences, ambiguous } = picked
    ? { occurrences: [picked], ambiguous: false }
    : withoutNamesakes(phrase, passage, mentions);
  const others = withoutNamesakes(phrase, passage, mentions).occurrences.filter((range) =>
    occurrences.every(({ from, to }) => range.to <= from || range.from >= to),
  );
  const hidden = [...occurrences, ...(picked ? others : [])].map(({ from, to }) =>
    lead.length > 0
      ? { from: skipLexical(passage.words, from, lead.length), to }
      : { from: startOfGivenNames(passage, from, names), to },
  );
  return { occurrences, name: { hidden, lead, ambiguous } };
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

function withoutNamesakes(
  phrase: Phrase,
  { words }: Passage,
  mentions: WordRange[],
): { occurrences: WordRange[]; ambiguous: boolean } {
  const surname = phrase.lexical[phrase.lexical.length - 1].folded;
  const judged = mentions
    .toSorted((a, b) => a.from - b.from)
    .map((range) => ({
      range,
      same: range.to - range.from > 1 ? 'yes' : isSamePerson(surname, words, range.from),
    }));
  const certain = judged.filter(({ same }) => same === 'yes');
  const kept = certain.length > 0 ? certain : judged.filter(({ same }) => same === 'unclear');
  return { occurrences: kept.map(({ range }) => range), ambiguous: kept.length > certain.length };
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
  for (let left = count; left > 0 || !isLexical(words[at].folded); at++) {
    if (isLexical(words[at].folded)) left--;
  }
  return at;
}
