import { readShippedYaml } from '../../../src/shipped.ts';
import type { LemmaRules } from '../../../src/syntax/lemmas.ts';
import { HIDDEN } from '../../../src/syntax/segments.ts';
import { readCorpus } from '../../corpora.ts';
import { countsOf, settleTies, withMisfitsMended } from './attested.ts';
import { type Lemmatised, learnLemmaRules } from './lemma-rules.ts';
import { keyOf, type Tree } from './trees.ts';

const PLAIN_ENGLISH = ['raw/en.us-platforms', 'raw/en.us-state-of-the-union', 'raw/en.us-debates'];

function lemmatised(gold: Tree['tokens']): Lemmatised[] {
  // A misspelt word's lemma is the corrected one's, which teaches nothing of endings.
  const sound = gold.filter(({ key, lemma, feats }) => key !== HIDDEN && lemma !== '_' && !feats.Typo);
  return sound.map((token) => ({ ...token, lemma: keyOf(token.lemma) || token.key }));
}

export function russianLemmas(gold: Tree['tokens'], silver: Tree['tokens']): LemmaRules {
  return learnLemmaRules([...lemmatised(gold), ...settleTies(silver)]);
}

export function englishLemmas(gold: Tree['tokens']): LemmaRules {
  const irregular = readShippedYaml<string>('scripts/training/parser/irregular-verbs.yaml')
    .split(', ')
    .map((verb) => verb.split(' '))
    .flatMap(([lemma, ...forms]) =>
      forms.map((key) => ({ key, lemma, pos: 'VERB', feats: { Tense: 'Past' } })),
    );
  const words = PLAIN_ENGLISH.flatMap((name) => readCorpus<{ text: string }>(name)).flatMap(
    ({ text }) => text.toLowerCase().match(/[a-z]+/g) ?? [],
  );
  return withMisfitsMended(learnLemmaRules([...lemmatised(gold), ...irregular]), countsOf(words));
}
