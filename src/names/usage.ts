/** Whether words that are ordinary too, as «Яблоко» and Reform are, serve as a name where they stand. */
import { memoize } from '../memoize.ts';
import { isRussian, isTagged, keysOf, readingsOf } from '../text/morphology.ts';
import type { Names } from '../text/names.ts';
import { isCapitalised, mayBeName, opensSentence, type Passage } from '../text/passage.ts';
import type { WordRange } from '../text/phrase.ts';
import { isLexical } from '../text/words.ts';
import { isListed, listOf } from './lists.ts';
import { predicateOf } from './predicate.ts';

/**
 * What makes a name of the words where their capital tells nothing: that they end their phrase; that they are
 * the subject of a verb; or of one that only people and parties take.
 */
export type Proof = 'end' | 'verb' | 'act';

export function isUsedAsName(passage: Passage, range: WordRange, proof: Proof, names: Names): boolean {
  const { words } = passage;
  const isQuoted = isInQuotes(passage, range);
  const before = words[range.from - (isQuoted ? 2 : 1)]?.folded;
  const after = words[range.to]?.folded;
  if (!mayBeName(passage, range.from)) return isQuoted && isListed(before, 'partyKinds');
  if (isInIdiom(passage, range)) return false;
  if (isQuoted) return !isListed(before, 'bodies');
  if (isListed(before, 'partyKinds', 'titles', 'courtesies') || isListed(after, 'partyKinds', 'cuesAfter'))
    return true;
  if (isToldByCase(passage, range, names, proof === 'act') || isBesideParty(passage, range)) return true;
  const isOwner = after === "'" && words[range.to + 1]?.folded === 's';
  const predicate = isOwner ? 'act' : predicateOf(passage, range);
  // Among capitals, "our young have" and "very long is" are no subjects of their own.
  const standsAlone =
    passage.isMixedCase ||
    proof === 'end' ||
    isRussian(words[range.from].folded) ||
    !isLexical(before ?? '') ||
    before === 'the' ||
    isListed(before, 'links');
  if (standsAlone && (predicate === 'act' || (predicate === 'verb' && proof !== 'act'))) return true;
  if (!endsPhrase(passage, range)) return false;
  return (
    followsCue(passage, range) ||
    (proof === 'end' && !isListed(before, 'determiners') && !isGenitive(passage, range))
  );
}

export function isInQuotes({ words }: Passage, { from, to }: WordRange): boolean {
  const [opening, closing] = [words[from - 1]?.folded, words[to]?.folded];
  return opening === closing && /^["']$/.test(opening) && !words[from].spaced && !words[to].spaced;
}

const idiomsWith = memoize((word) =>
  [...listOf('idioms')].map((idiom) => idiom.split(' ')).filter((idiom) => idiom.includes(word)),
);

export function isInIdiom({ words }: Passage, { from, to }: WordRange): boolean {
  const near = words.slice(Math.max(0, from - 4), to + 4).filter(({ folded }) => folded !== '-');
  const at = near.indexOf(words[from]);
  return keysOf(words[from].folded).some((key) =>
    idiomsWith(key).some(
      (idiom) =>
        idiom.length > to - from &&
        idiom.every((word, place) => {
          const written = near[at + place - idiom.indexOf(key)]?.folded ?? '';
          return written === word || readingsOf(written).some(({ lemma }) => lemma === word);
        }),
    ),
  );
}

/**
 * Whether it has a capital that neither its place, nor a headline, nor a longer name or respect explains.
 * `isEveryday` words are not told by it even in "Welfare Reform is…", which reads like "Ask Labour why".
 */
export function isToldByCase(
  passage: Passage,
  { from, to }: WordRange,
  names: Names,
  isEveryday = false,
): boolean {
  const { text, words, isMixedCase } = passage;
  if (!isMixedCase || (to - from === 1 && isListed(words[from].folded, 'honoured'))) return false;
  const isCapitalWord = (index: number): boolean =>
    words[index] !== undefined &&
    isCapitalised(text, words[index]) &&
    ['ordinary', 'rare', 'lookalike'].includes(names.kindOf(words[index].folded)) &&
    /^\p{L}{2}/u.test(words[index].folded);
  // Speech in quotes begins with a capital too.
  const opens = (index: number): boolean =>
    opensSentence(passage, index) || (words[index - 1].folded === '"' && !words[index].spaced);
  const before = words[from - 1]?.folded;
  const isLongerName =
    isCapitalWord(from - 1) &&
    (!opens(from - 1) ||
      (isEveryday &&
        !isRussian(before) &&
        !isListed(before, 'links', 'determiners', 'adverbs', 'auxiliaries', 'acts')));
  if (isLongerName || isCapitalWord(to)) return false;
  return !opens(from) || words.slice(from + 1, to).some((_, offset) => isCapitalWord(from + 1 + offset));
}

/** As in a list: «КПРФ, ЛДПР и Родина». */
function isBesideParty({ words }: Passage, { from, to }: WordRange): boolean {
  const isParty = (link: number, other: number): boolean =>
    /^(?:,|и|или|and|or)$/.test(words[link]?.folded) && listOf('companions').has(words[other]?.folded);
  return isParty(from - 1, from - 2) || isParty(to, to + 1);
}

/** "Vote Green", «кандидат от Яблока». */
function followsCue({ words }: Passage, { from }: WordRange): boolean {
  const isLinked = /^(?:от|за|for)$/.test(words[from - 1]?.folded);
  return isListed(words[from - (isLinked ? 2 : 1)]?.folded, 'cuesBefore');
}

/** Whether no noun follows that the words could describe. */
export function endsPhrase({ words }: Passage, { to }: WordRange): boolean {
  const next = words[to]?.folded;
  if (next === undefined || !isLexical(next)) return true;
  if (isRussian(next)) return !isAttribute(words[to - 1].folded, next);
  return isListed(next, 'links', 'determiners', 'adverbs', 'auxiliaries');
}

/** «Стая волков». */
function isGenitive({ words }: Passage, { from }: WordRange): boolean {
  const owner = words[from - 1]?.folded ?? '';
  return (
    isTagged(readingsOf(owner)[0], 'NOUN') &&
    readingsOf(words[from].folded).some((one) => isTagged(one, 'NOUN', 'plur', 'gent'))
  );
}

/** Whether it is an adjective that agrees with the next word: «яровая пшеница». */
export function isAttribute(folded: string, after = ''): boolean {
  // The dictionary reads «и» and «в» as abbreviated nouns too.
  if (after.length < 3) return false;
  const isLike = (own: readonly string[]) => (tag: string) =>
    !/^(?:nomn|gent|datv|accs|ablt|loct|sing|plur)$/.test(tag) || own.includes(tag);
  return readingsOf(folded).some(
    (own) =>
      isTagged(own, 'ADJF') &&
      readingsOf(after).some(
        (next) => (isTagged(next, 'NOUN') || isTagged(next, 'ADJF')) && next.tags.every(isLike(own.tags)),
      ),
  );
}
