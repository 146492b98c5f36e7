/** The parts of a person's name as a text writes it. */
import { memoize } from '../memoize.ts';
import { isRussian, isTagged, readingsOf } from '../text/morphology.ts';
import type { Names } from '../text/names.ts';
import { SURNAME } from '../text/namesakes.ts';
import { isCapitalised, mayBeName, opensSentence, type Passage } from '../text/passage.ts';
import type { WordRange } from '../text/phrase.ts';
import { formsOf } from './forms.ts';
import { isListed, listOf } from './lists.ts';

/** A surname with all that is written around it. */
export interface FullName extends WordRange {
  /** Given names, patronymics and initials, folded. */
  forenames: string[];
}

const MOST_FORENAMES = 3;
const PREFIX = /^(?:anti|pro|ex|pre|post|non|then|анти|экс)$/;

/** Some words with what hyphens and apostrophes tie to them: Ocasio-Cortez, O'Rourke, but not anti-Harlow. */
export function compoundAround(passage: Passage, { from, to }: WordRange, names: Names): WordRange {
  const { words } = passage;
  const isTied = (mark: number, part: number): boolean => {
    if (!mayBeName(passage, part) || words[mark].spaced || words[mark + 1].spaced) return false;
    const { folded } = words[part];
    if (words[mark].folded === "'") return /^[oоdд]$/.test(words[mark - 1].folded);
    if (words[mark].folded !== '-' || names.kindOf(folded) === 'readable') return false;
    // Кара-Мурза begins with an ordinary word, which its capital gives away.
    const isTold =
      passage.isMixedCase &&
      part < mark &&
      (isRussian(folded) || !opensSentence(passage, part)) &&
      !PREFIX.test(folded);
    return isTold || names.kindOf(folded) !== 'ordinary';
  };
  const compound = { from, to };
  while (from - compound.from < 4 && isTied(compound.from - 1, compound.from - 2)) compound.from -= 2;
  while (compound.to - to < 4 && isTied(compound.to, compound.to + 1)) compound.to += 2;
  return compound;
}

export function fullNameAround(passage: Passage, surname: WordRange, names: Names): FullName {
  const { words } = passage;
  const name: FullName = { ...surname, forenames: [] };
  let start = surname.from;
  if (words[start - 1]?.folded === '-' && listOf('particles').has(words[start - 2]?.folded))
    name.from = start -= 2;
  while (surname.from - start < 2 && listOf('particles').has(words[start - 1]?.folded)) start--;
  // A Russian particle with no capital and no given name before it may be a word: «да Петров».
  if (!isRussian(words[start].folded) || (isCapitalised(passage.text, words[start]) && passage.hasCase))
    name.from = start;
  while (name.forenames.length < MOST_FORENAMES) {
    const isTied = words[start - 1]?.folded === '-' && !words[start].spaced && name.forenames.length > 0;
    const at = start - (isTied || isInitial(passage, start - 2) ? 2 : 1);
    if (!isInitial(passage, at) && !isForename(passage, at, names)) break;
    name.forenames.unshift(words[at].folded);
    name.from = start = at;
  }
  return name.forenames.length === 0 && isRussian(words[surname.from].folded)
    ? withLaterForenames(passage, name, names)
    : name;
}

/** «Петров Иван Ильич» and «Петров И. И.», unless those belong to a surname that follows. */
function withLaterForenames(passage: Passage, surname: FullName, names: Names): FullName {
  const { words } = passage;
  const name: FullName = { ...surname, forenames: [] };
  while (name.forenames.length < 2) {
    const at = name.to;
    const isShort = isInitial(passage, at);
    if (!isShort && !(mayBeName(passage, at) && names.isGiven(words[at].folded))) break;
    name.forenames.push(words[at].folded);
    name.to += isShort ? 2 : 1;
  }
  const isAnothers =
    mayBeName(passage, name.to) && ['name', 'unknown'].includes(names.kindOf(words[name.to].folded));
  return isAnothers ? surname : name;
}

/** A capital letter and a full stop, but not the end of "U.S." or «т. е.». */
export function isInitial({ text, words }: Passage, index: number): boolean {
  const word = words[index];
  if (word?.folded.length !== 1 || words[index + 1]?.folded !== '.' || !isCapitalised(text, word))
    return false;
  const isTail = words[index - 1]?.folded === '.' && /^[uт]$/.test(words[index - 2]?.folded);
  return !isTail && (word.spaced || /^[.("]$/.test(words[index - 1].folded));
}

function isForename(passage: Passage, index: number, names: Names): boolean {
  if (!mayBeName(passage, index)) return false;
  const { text, words } = passage;
  const { folded, end } = words[index];
  if (/\n\s*\n/.test(text.slice(end, words[index + 1].start))) return false;
  // "Will Corbyn resign?"
  if (isListed(folded, 'auxiliaries'))
    return passage.isMixedCase && !opensSentence(passage, index) && names.isGiven(folded);
  if (isPlaceOfOffice(passage, index)) return false;
  if (names.isGiven(folded)) return true;
  // "Blairite Harlow", «справоросс Петров» and "In Oakbridge Harlow said".
  if (/...(?:ite|eer|ist)$/.test(folded) || isListed(folded, 'groups')) return false;
  if (words[index - 1]?.folded === 'in' && opensSentence(passage, index - 1)) return false;
  return (
    names.kindOf(folded) === 'unknown' &&
    folded.length > 2 &&
    !isAbbreviation(passage, index) &&
    !SURNAME.test(folded)
  );
}

/** «Мэр Владимира Петров»: a genitive between a title and a surname in the nominative. */
function isPlaceOfOffice({ words }: Passage, index: number): boolean {
  const { folded } = words[index];
  return (
    /[аяиы]$/.test(folded) &&
    /(?:[ое]в|[иы]н|[сц]кий)$/.test(words[index + 1].folded) &&
    isListed(words[index - 1]?.folded, 'titles') &&
    !readingsOf(folded).some(
      (one) => isTagged(one, 'Name', 'nomn') && (!isTagged(one, 'femn') || isTagged(one, 'Ms-f')),
    )
  );
}

export function isSuffix(folded = ''): boolean {
  return folded === 'jr' || folded === 'sr';
}

/** Harlow Street, улица Петрова, завод имени Петрова. */
export function isAddress(passage: Passage, { from, to }: WordRange): boolean {
  const { words } = passage;
  const { folded } = words[from];
  if (!isRussian(folded)) return mayBeName(passage, to) && isListed(words[to].folded, 'addresses');
  if (/[сц]к(?:ий|ая|ое|о[йм]|ого|ому|ую|им)$/.test(folded) && isListed(words[to]?.folded, 'addresses'))
    return true;
  const before = words[from - (words[from - 1]?.folded === '.' ? 2 : 1)]?.folded;
  if (words[from - 1]?.folded === '.') return /^(?:ул|им|пл|пр)$/.test(before);
  // «На улице Петров сказал» is no address, and neither is «от имени Петрова».
  if (before === 'имени') return words[from - 2]?.folded !== 'от';
  return isListed(before, 'streets') && /[аяойи]$/.test(folded);
}

/** NATO and "MPs" among words that have lower case. A longer word in capitals is just shouted. */
export function isAbbreviation({ text, words, isMixedCase }: Passage, index: number): boolean {
  const { start, folded } = words[index];
  return (
    isMixedCase &&
    folded.length <= 5 &&
    /^\p{Lu}{2}/u.test(text.slice(start, start + 2)) &&
    !readingsOf(folded).some((one) => folded.length > 3 && (isTagged(one, 'Surn') || isTagged(one, 'Name')))
  );
}

/** Whether the `written` forenames can be those of somebody `known` by these. */
export function areSameForenames(known: readonly string[], written: readonly string[]): boolean {
  // "Duncan Smith" goes by a middle name.
  if (known.slice(1).some((one) => one.length > 1 && one === written[0] && !isPatronymic(one))) return true;
  const at = written.findIndex((one, place) => (place === 0 || one.length > 1) && isSame(known[0], one));
  if (at < 0) return false;
  const [second, theirs] = [known[1], written[at + 1]];
  return second === undefined || theirs === undefined || isSame(second, theirs);
}

export function isPatronymic(folded: string): boolean {
  const readings = readingsOf(folded);
  return readings.length > 0 && readings.every((reading) => isTagged(reading, 'Patr'));
}

function isSame(known: string, written: string): boolean {
  if (known.length === 1 || written.length === 1) return known[0] === written[0];
  return spellingsOf(known).has(written);
}

const spellingsOf = memoize((forename) => {
  const groups = [...listOf('nicknames')].map((group) => group.split(' '));
  const all = [forename, ...groups.filter((group) => group.includes(forename)).flat()];
  return new Set(all.flatMap((one) => [...formsOf(one)]));
}, 2_000);
