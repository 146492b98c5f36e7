import { LANGUAGES } from '../labels.ts';
import { memoize } from '../memoize.ts';
import { readShippedYaml } from '../shipped.ts';
import { keysOf } from '../text/morphology.ts';
import { foldPhrase } from '../text/words.ts';

/** The lists of `rules/en/names.yaml`, which explains them, and of its Russian twin. */
type WordList =
  | 'subjects'
  | 'readable'
  | 'bodies'
  | 'addresses'
  | 'streets'
  | 'lookalikes'
  | 'mostly'
  | 'surnames'
  | 'honoured'
  | 'groups'
  | 'companions'
  | 'partyKinds'
  | 'partyWords'
  | 'notParties'
  | 'cuesBefore'
  | 'cuesAfter'
  | 'titles'
  | 'courtesies'
  | 'particles'
  | 'acts'
  | 'auxiliaries'
  | 'verbs'
  | 'adverbs'
  | 'determiners'
  | 'links'
  | 'women'
  | 'given';
type PhraseList = 'idioms' | 'parties' | 'plain' | 'nicknames';

const fileOf = memoize((language) =>
  readShippedYaml<Record<string, string | undefined>>(`rules/${language}/names.yaml`),
);

export const listOf: (list: WordList | PhraseList) => ReadonlySet<string> = memoize((list) => {
  const texts = LANGUAGES.flatMap((language) => fileOf(language)[list] ?? []);
  return new Set(texts.flatMap((text) => text.split(text.includes(',') ? ', ' : ' ')));
});

/** Whether one of the lists has the word, in any Russian form or in the English singular. */
export function isListed(folded: string | undefined, ...lists: WordList[]): boolean {
  if (folded === undefined) return false;
  const keys = [folded, ...keysOf(folded)];
  return lists.some((list) => keys.some((key) => listOf(list).has(key)));
}

const foldedListOf = memoize(
  (list) => new Set([...listOf(list as PhraseList)].flatMap((entry) => entry.split(' / ')).map(foldPhrase)),
);

/** Whether folded words, joined by spaces, are a name whose ordinary sense is too rare to look for. */
export function isPlain(phrase: string): boolean {
  return foldedListOf('plain').has(phrase);
}

/** Whether they are the name of a party that needs no codebook. */
export function isKnownParty(phrase: string): boolean {
  return foldedListOf('parties').has(phrase);
}

/** The aliases of each such party, its usual name first. */
export function knownParties(): string[][] {
  return [...listOf('parties')].map((entry) => entry.split(' / '));
}
