/** Whether a word belongs to a person's name. It leans on capitals as little as it can, so that any case reads alike. */
import { isRussian, isTagged, readingsOf } from '../text/morphology.ts';
import type { Names } from '../text/names.ts';
import { mayBeName, opensSentence, type Passage } from '../text/passage.ts';
import type { WordRange } from '../text/phrase.ts';
import { looksLikeName, mayBePlace, type WordKind } from './kinds.ts';
import { isListed, isPlain } from './lists.ts';
import { isAbbreviation, isInitial } from './person.ts';
import { predicateOf } from './predicate.ts';
import { endsPhrase, isAttribute, isInIdiom, isToldByCase, isUsedAsName } from './usage.ts';

interface Candidate {
  passage: Passage;
  names: Names;
  range: WordRange;
  folded: string;
  kind: WordKind;
  /** The folded words on either side. */
  before: string;
  after: string;
}

/** Says whether the word is a person's name, or has no opinion. */
type Rule = (candidate: Candidate) => boolean | undefined;

/** The first rule with an opinion decides. */
const RULES: Record<string, Rule> = {
  smallWord: ({ folded }) =>
    folded.length < 2 || isListed(folded, 'links', 'determiners', 'particles') ? false : undefined,
  abbreviation: ({ passage, range }) => (isAbbreviation(passage, range.from) ? false : undefined),
  // In Russian, a word in Latin letters is a brand or a numeral.
  borrowed: ({ passage: { words }, range: { from }, folded }) =>
    !isRussian(folded) && words.slice(Math.max(0, from - 3), from + 4).some((word) => isRussian(word.folded))
      ? false
      : undefined,
  onlyName: ({ kind }) => (kind === 'name' ? true : undefined),
  unknown: ({ kind, folded, passage, before }) =>
    kind === 'unknown' && (passage.isMixedCase || (looksLikeName(folded) && !/^an?$/.test(before)))
      ? true
      : undefined,
  everydayWord: ({ kind, passage }) => (kind === 'ordinary' && !passage.isMixedCase ? false : undefined),
  office: ({ folded, kind }) =>
    kind !== 'lookalike' && isListed(folded, 'titles', 'courtesies', 'bodies', 'partyKinds')
      ? false
      : undefined,
  // "Mayor Closes Schools" and "New Bill Cuts Taxes".
  headlineVerb: ({ passage, names, range, folded, kind, before, after }) =>
    (kind === 'ordinary' || kind === 'rare') &&
    /(?:[^s]s|ed)$/.test(folded) &&
    (isListed(before, 'titles') || (names.isGiven(before) && names.kindOf(before) !== 'name')) &&
    (mayBeName(passage, range.to) || isListed(after, 'determiners')) &&
    !isListed(after, 'auxiliaries') &&
    predicateOf(passage, range) !== 'act'
      ? false
      : undefined,
  introduced: (candidate) => (followsTitle(candidate) || followsForename(candidate) ? true : undefined),
  idiom: ({ passage, range, kind, folded }) =>
    kind === 'readable' || isListed(folded, 'honoured') || isInIdiom(passage, range) ? false : undefined,
  street: ({ passage, range, folded }) =>
    isListed(folded, 'addresses') && passage.isMixedCase && mayBeName(passage, range.from - 1)
      ? false
      : undefined,
  plain: ({ folded }) => (isPlain(folded) ? true : undefined),
  // "The Hall" and "Ward 5", but not "the Brown years".
  thing: ({ passage, range, kind, before, after }) =>
    /^\d/.test(after) ||
    (isListed(before, 'determiners') && (kind !== 'lookalike' || endsPhrase(passage, range)))
      ? false
      : undefined,
  // Киров and Владимир are towns too.
  townOrPerson: ({ passage, range, folded, kind, before }) =>
    kind === 'lookalike' && mayBePlace(folded)
      ? predicateOf(passage, range) !== undefined ||
        !(
          /^(?:в|во|из|до|под|на|город.?)$/.test(before) ||
          (isTagged(readingsOf(folded)[0], 'Geox') && !isTagged(readingsOf(before)[0], 'PREP'))
        )
      : undefined,
  lookalike: ({ kind, folded, passage, range, names }) => {
    if (kind !== 'lookalike') return undefined;
    // «Выборов» is a surname only by its ending.
    if (!passage.isMixedCase && !names.isLookalike(folded) && isTagged(readingsOf(folded)[0], 'plur'))
      return opensSentence(passage, range.from) && predicateOf(passage, range) !== undefined;
    if (isListed(folded, 'auxiliaries'))
      return (
        isToldByCase(passage, range, names) ||
        (opensSentence(passage, range.from) && predicateOf(passage, range) !== undefined)
      );
    return isUsedAsName(passage, range, isListed(folded, 'mostly') ? 'end' : 'verb', names);
  },
  rareWord: (candidate) => {
    const { kind, folded, before, passage, range, names } = candidate;
    if (kind === 'rare' && predicateOf(passage, range) === 'act' && !isPlural(candidate)) return true;
    // Streets are adjectives too: «на Кожевенной».
    const isTold =
      (kind === 'rare' || /(?:[ое]в|ин)(?:а|у|ым)$/.test(folded)) &&
      isToldByCase(passage, range, names) &&
      !/^(?:на|по)$/.test(before);
    return isTold && couldBeSurname(candidate) ? true : undefined;
  },
  // "…and Rice promised."
  actingWord: ({ passage, range, names, folded }) => {
    if (mayBeName(passage, range.from - 1) || !isToldByCase(passage, range, names)) return false;
    // Russian gives few everyday words a capital, and English many.
    const predicate = predicateOf(passage, range);
    return predicate === 'act' || (predicate === 'verb' && isRussian(folded));
  },
};

export function isPersonAt(passage: Passage, index: number, names: Names): boolean {
  if (!mayBeName(passage, index)) return false;
  const [before, folded, after] = [-1, 0, 1].map((step) => passage.words[index + step]?.folded ?? '');
  const range = { from: index, to: index + 1 };
  const candidate = { passage, names, range, folded, kind: names.kindOf(folded), before, after };
  for (const rule of Object.values(RULES)) {
    const opinion = rule(candidate);
    if (opinion !== undefined) return opinion;
  }
  return false;
}

/** "Senator Rice" and «депутат Заяц», but not «президент России». */
function followsTitle({ passage, range: { from }, folded, kind, before }: Candidate): boolean {
  const short = passage.words[from - 2]?.folded ?? '';
  const title = before === '.' && short.length <= 4 ? short : before;
  if (!isListed(title, 'titles', 'courtesies') || (isListed(folded, 'auxiliaries') && !passage.isMixedCase))
    return false;
  if (!isRussian(folded))
    return isListed(title, 'courtesies') || mayBeName(passage, from - 1) || before === '.';
  return (
    kind !== 'readable' &&
    readingsOf(folded).some((reading) => isTagged(reading, 'nomn')) &&
    !isAttribute(folded, passage.words[from + 1]?.folded)
  );
}

function followsForename({ passage, names, range: { from }, folded, kind, before }: Candidate): boolean {
  if ((isRussian(folded) && kind === 'readable') || (isListed(folded, 'auxiliaries') && !passage.isMixedCase))
    return false;
  const isGiven = (at: number): boolean => mayBeName(passage, at) && names.isGiven(passage.words[at].folded);
  if (isInitial(passage, from - 2)) return kind === 'rare' || kind === 'lookalike' || isGiven(from - 3);
  if (!mayBeName(passage, from - 1)) return false;
  if (names.kindOf(before) === 'unknown')
    return (
      (kind === 'rare' || kind === 'lookalike') && (passage.isMixedCase || !/(?:ed|ing|s|ly)$/.test(folded))
    );
  // "Mark Budget Day" and "Will Labour win?" begin with verbs.
  const isDoubtful =
    names.kindOf(before) !== 'name' &&
    !mayBePlace(before) &&
    (opensSentence(passage, from - 1) || !passage.isMixedCase);
  if (isListed(before, 'particles') && passage.isMixedCase && !isRussian(before) && kind !== 'readable')
    return true;
  if (!isDoubtful) return isGiven(from - 1);
  const acts = predicateOf(passage, { from, to: from + 1 }) !== undefined;
  return (
    isGiven(from - 1) &&
    !isListed(before, 'auxiliaries') &&
    kind !== 'readable' &&
    (kind !== 'ordinary' || acts)
  );
}

function isPlural({ folded }: Candidate): boolean {
  return isRussian(folded) ? isTagged(readingsOf(folded)[0], 'plur') : /[^s]s$/.test(folded);
}

/** Not «Алтайский» before «край», «Заполярье», or Keystone before "Pipeline". */
function couldBeSurname({ folded, after }: Candidate): boolean {
  if (!isRussian(folded)) return true;
  const readings = readingsOf(folded);
  return (
    !isAttribute(folded, after) &&
    readings.some(
      (one) =>
        !isTagged(one, 'neut') &&
        !isTagged(one, 'Apro') &&
        (isTagged(one, 'NOUN', 'anim', 'sing') || isTagged(one, 'ADJF')),
    )
  );
}
