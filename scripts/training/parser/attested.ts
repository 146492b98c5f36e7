/** The treebanks are small. These lemmas come from how often each candidate occurs in plain text. */
import {
  dictionaryLemmas,
  type LemmaRules,
  replaceEnding,
  type Tags,
  WHOLE,
} from '../../../src/syntax/lemmas.ts';
import type { Lemmatised } from './lemma-rules.ts';

const INFLECTED = ['NOUN', 'VERB', 'ADJ'];

export function countsOf(items: Iterable<string>): Map<string, number> {
  const counts = new Map<string, number>();
  for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1);
  return counts;
}

function commonest(candidates: readonly string[], counts: ReadonlyMap<string, number>): string | undefined {
  const frequencies = candidates.map((candidate) => counts.get(candidate) ?? 0);
  return candidates[frequencies.indexOf(Math.max(1, ...frequencies))];
}

/**
 * The tokens that their tags leave between several of the dictionary's lemmas, such as "статей", each with
 * the lemma that is commonest where there is no such doubt.
 */
export function settleTies(tokens: ReadonlyArray<Tags & { key: string }>): Lemmatised[] {
  return INFLECTED.flatMap((inflected) => {
    const ofPos = tokens.filter(({ pos }) => pos === inflected);
    const choices = ofPos.map((token) => dictionaryLemmas(token.key, token));
    const counts = countsOf(choices.filter(({ length }) => length === 1).flat());
    return ofPos.flatMap((token, index) => {
      const lemma = choices[index].length > 1 && commonest(choices[index], counts);
      return lemma ? { ...token, lemma } : [];
    });
  });
}

/** The ways in which a rule for an English ending can be a letter out. */
function nearMissesOf(ruled: string, key: string): string[] {
  const undoubled = ruled.replace(/(.)\1$/, '$1');
  return [undoubled, ruled.replace(/e$/, ''), `${ruled}e`, key.slice(0, ruled.length + 1)].filter(
    (candidate) => candidate !== key,
  );
}

/** Adds an exception wherever a rule for an ending makes a word that nobody writes, such as "kidd". */
export function withMisfitsMended(rules: LemmaRules, counts: ReadonlyMap<string, number>): LemmaRules {
  const mend = (endings: LemmaRules[string]): LemmaRules[string] => {
    const exceptions = [...counts.keys()].flatMap((key) => {
      const ruled = replaceEnding(key, endings);
      const lemma = !counts.has(ruled) && commonest(nearMissesOf(ruled, key), counts);
      return lemma ? [[WHOLE + key, lemma]] : [];
    });
    return { ...Object.fromEntries(exceptions), ...endings };
  };
  return Object.fromEntries(Object.entries(rules).map(([name, endings]) => [name, mend(endings)]));
}
