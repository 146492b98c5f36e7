import { groupBy } from '../../../src/stats/group.ts';
import {
  classOf,
  dictionaryLemmas,
  type LemmaRules,
  LONGEST_ENDING,
  replaceEnding,
  type Tags,
  WHOLE,
} from '../../../src/syntax/lemmas.ts';

/** A token's folded spelling and folded lemma. */
export interface Lemmatised extends Tags {
  key: string;
  lemma: string;
}

/** How many more words an ending's rule must get right than the rules before it. */
const LEAST_GAIN = 2;

function commonest<T>(items: readonly T[], keyOf: (item: T) => string): T[] {
  return [...groupBy(items, keyOf).values()].reduce(
    (best, group) => (group.length > best.length ? group : best),
    [],
  );
}

/** Rules for ever longer endings, each kept if it does better on the words that it fits. */
function learnEndings(words: readonly Lemmatised[]): Record<string, string> {
  const endings: Record<string, string> = {};
  for (let length = 1; length <= LONGEST_ENDING; length++) {
    const longEnough = words.filter(({ key }) => key.length >= length + 2);
    for (const [ending, group] of groupBy(longEnough, ({ key }) => key.slice(-length))) {
      const replacementOf = ({ key, lemma }: Lemmatised): string => lemma.slice(key.length - length);
      const regular = group.filter(({ key, lemma }) => lemma.startsWith(key.slice(0, -length)));
      const best = commonest(regular, replacementOf);
      const alreadyRight = group.filter(({ key, lemma }) => replaceEnding(key, endings) === lemma);
      if (best.length - alreadyRight.length >= LEAST_GAIN) endings[ending] = replacementOf(best[0]);
    }
  }
  return endings;
}

function learnClass(tokens: readonly Lemmatised[]): Record<string, string> {
  const spellings = [...groupBy(tokens, ({ key }) => key).values()].map((group) =>
    commonest(group, ({ lemma }) => lemma),
  );
  const endings = learnEndings(spellings.map(([word]) => word));
  for (const uses of spellings) {
    const { key, lemma } = uses[0];
    const listed = uses.map((token) => dictionaryLemmas(key, token)[0]);
    // A lone disagreement with the dictionary is more often a slip in the treebank.
    const isException = listed[0]
      ? uses.length > 1 && !listed.includes(lemma)
      : replaceEnding(key, endings) !== lemma;
    if (isException) endings[WHOLE + key] = lemma;
  }
  return endings;
}

/** Learns what `lemmatise` reads. */
export function learnLemmaRules(tokens: readonly Lemmatised[]): LemmaRules {
  return Object.fromEntries([...groupBy(tokens, classOf)].map(([name, group]) => [name, learnClass(group)]));
}
