import { isRussian, isTagged, type Reading, readingsOf } from '../text/morphology.ts';
import type { Passage } from '../text/passage.ts';
import type { WordRange } from '../text/phrase.ts';
import { isListed, listOf } from './lists.ts';

/** An `act` is a verb that only people and parties take. */
type Predicate = 'act' | 'verb' | undefined;

/** How far from its subject a verb is looked for. */
const REACH = 6;
const SURNAME: Reading = { lemma: '', tags: ['anim', 'masc', 'sing', 'nomn'] };
/** They take a genitive that looks like a subject: «мостов не хватает». */
const IMPERSONAL_VERBS = [
  'хватать',
  'хватить',
  'существовать',
  'требоваться',
  'оставаться',
  'становиться',
  'содержать',
];

/** What some words are the subject of, told without a parser, which must not see a name before it is hidden. */
export function predicateOf({ words }: Passage, { from, to }: WordRange): Predicate {
  const following = words.slice(to, to + REACH).map(({ folded }) => folded);
  if (!isRussian(words[from].folded)) return englishPredicate(following);
  return russianPredicate(words[from].folded, following, words[from - 1]?.folded);
}

function englishPredicate(following: readonly string[]): Predicate {
  if (following[0] === "'" && following[1] === 's') return 'verb';
  let auxiliary: string | undefined;
  for (const [at, word] of following.entries()) {
    if (listOf('auxiliaries').has(word)) auxiliary = word;
    else if (!listOf('adverbs').has(word) && !/..ly$/.test(word) && !(word === "'" && auxiliary)) {
      const isPassive =
        /^(?:is|are|was|were|be|been|being)(?:n)?$/.test(auxiliary ?? '') && !/ing$/.test(word);
      const stem = word.replace(/(?:s|ed|ing)$/, '');
      const stems = [word, stem, `${stem}e`, stem.replace(/ie?$/, 'y'), stem.replace(/(.)\1$/, '$1')];
      if (!isPassive && stems.some((one) => listOf('acts').has(one))) return 'act';
      const takesObject = /s$/.test(word) && isListed(following[at + 1], 'determiners');
      return auxiliary || takesObject || /..ed$/.test(word) || listOf('verbs').has(word) ? 'verb' : undefined;
    }
  }
  return auxiliary ? 'verb' : undefined;
}

function russianPredicate(subject: string, following: readonly string[], before = ''): Predicate {
  // In «рост налогов ударил» the word before is the subject.
  const isOwned =
    ['NOUN', 'ADJF', 'NUMR', 'PREP'].some((tag) => isTagged(readingsOf(before)[0], tag)) &&
    !isListed(before, 'titles');
  if (isOwned && /(?:[ое]в|ин)$/.test(subject)) return undefined;
  const subjects = /(?:[ое]в|ин)$/.test(subject)
    ? [SURNAME]
    : readingsOf(subject).filter((reading) => isTagged(reading, 'nomn'));
  const verbOf = (word = ''): Reading | undefined =>
    readingsOf(word).find(
      (verb) => (isTagged(verb, 'VERB', 'indc') || isShort(verb)) && subjects.some((one) => agree(one, verb)),
    );
  const isAside = (word: string, at: number): boolean => {
    const [reading] = readingsOf(word);
    if (isTagged(reading, 'VERB') || /^(?:и|а|но|никто)$/.test(word)) return false;
    // «Волков в понедельник посетил», but not «долгов регион набрал».
    const isGoverned = following
      .slice(Math.max(0, at - 2), at)
      .some((one) => isTagged(readingsOf(one)[0], 'PREP'));
    return (
      (isGoverned && isRussian(word) && !verbOf(word)) ||
      ['ADVB', 'PRCL', 'NPRO', 'CONJ', 'PREP'].some((tag) => isTagged(reading, tag))
    );
  };
  const verb = verbOf(following.find((word, at) => !isAside(word, at)));
  if ([verb, verbOf(before)].some((one) => one && listOf('acts').has(one.lemma))) return 'act';
  // An apple falls and ripens, but seldom does anything to anybody.
  const isPerson = subjects.some((one) => isTagged(one, 'anim') || isTagged(one, 'masc', 'ADJF'));
  // Nor is «яблоко укрепляет здоровье» a deed, though «Справедливая Россия защищает» is.
  const isThing = subjects.every((one) => isTagged(one, 'NOUN'));
  const isDeed = isTagged(verb, 'VERB', 'tran') && (isTagged(verb, 'past') || !isThing);
  return verb && !IMPERSONAL_VERBS.includes(verb.lemma) && (isPerson || isDeed) ? 'verb' : undefined;
}

/** «Уверен», «избрана». The neuter is an adverb: «трудно». */
function isShort(reading: Reading): boolean {
  return (isTagged(reading, 'ADJS') || isTagged(reading, 'PRTS')) && !isTagged(reading, 'neut');
}

function agree(subject: Reading, verb: Reading): boolean {
  if (isTagged(verb, '1per') || isTagged(verb, '2per')) return false;
  const isEither = (tag: string): boolean => /^(?:masc|femn)$/.test(tag) && isTagged(subject, 'Ms-f');
  return ['sing', 'plur', 'masc', 'femn', 'neut'].every(
    (tag) => !isTagged(verb, tag) || isTagged(subject, tag) || isEither(tag),
  );
}
