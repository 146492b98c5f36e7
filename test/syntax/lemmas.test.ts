import { expect, test } from 'vitest';
import { countsOf, settleTies, withMisfitsMended } from '../../scripts/training/parser/attested.ts';
import { learnLemmaRules } from '../../scripts/training/parser/lemma-rules.ts';
import { lemmatise } from '../../src/syntax/lemmas.ts';
import { loadMorphology } from '../../src/text/morphology.ts';

await loadMorphology();

test.each([
  ['стали', 'VERB', {}, 'стать'],
  ['стали', 'NOUN', { Case: 'Gen' }, 'сталь'],
  ['белка', 'NOUN', { Case: 'Gen', Gender: 'Masc' }, 'белок'],
  ['белка', 'NOUN', { Case: 'Nom', Gender: 'Fem' }, 'белка'],
  ['построенных', 'VERB', {}, 'построить'],
  ['бюджетно-налоговой', 'ADJ', {}, 'бюджетно-налоговый'],
])('the tags choose among the readings of %s as %s', (key, pos, feats, lemma) => {
  expect(lemmatise(key, { pos, feats }, {})).toBe(lemma);
});

const PAST = { pos: 'VERB', feats: { Tense: 'Past' } };
const PAIRS = 'walked walk,talked talk,jumped jump,asked ask,opened open,tried try,cried cry,saw see';
const learnPast = () =>
  learnLemmaRules(
    PAIRS.split(',').map((pair) => ({ ...PAST, key: pair.split(' ')[0], lemma: pair.split(' ')[1] })),
  );

test.each([
  ['blocked', 'block'],
  ['denied', 'deny'],
  ['saw', 'see'],
  ['foresaw', 'foresaw'],
  ['constructor', 'constructor'],
])('learned rules take %s to %s', (key, lemma) => {
  expect(lemmatise(key, PAST, learnPast())).toBe(lemma);
});

test('a rule holds only for its own class of words', () => {
  expect(lemmatise('saw', { pos: 'NOUN', feats: {} }, learnPast())).toBe('saw');
});

test('a treebank overrules the dictionary only by repeating itself', () => {
  const use = { key: 'людей', lemma: 'люди', pos: 'NOUN', feats: {} };
  expect(lemmatise(use.key, use, learnLemmaRules([use]))).toBe('человек');
  expect(lemmatise(use.key, use, learnLemmaRules([use, use]))).toBe('люди');
});

test('a tie between readings goes to the lemma that is commoner elsewhere', () => {
  const noun = { pos: 'NOUN', feats: {} };
  const settled = settleTies(['статьями', 'статей', 'статей'].map((key) => ({ ...noun, key })));
  expect(lemmatise('статей', noun, learnLemmaRules(settled))).toBe('статья');
});

test('plain text mends the lemmas that a rule gets a letter out', () => {
  const rules = withMisfitsMended(learnPast(), countsOf('banned ban eroded erode'.split(' ')));
  expect(['banned', 'eroded'].map((key) => lemmatise(key, PAST, rules))).toEqual(['ban', 'erode']);
});
