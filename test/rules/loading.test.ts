import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { loadRules, type Rulebook } from '../../src/rules/index.ts';
import { shippedPath } from '../../src/shipped.ts';
import { handParse } from '../syntax/hand-parse.ts';
import { folderOf, ruleFile, withRules } from './folder.ts';

const shipped = loadRules();
const idsOf = (rulebook: Rulebook, language: 'ru' | 'en' = 'en') =>
  rulebook.grammar(language).rules.map(({ id }) => id);
const polarityOf = (rulebook: Rulebook, notation: string) =>
  rulebook.read(handParse(notation), 'en').general.polarity;

const RULE = `- id: mine
  says: Because.
  match:
    kind: clause
  then: { polarity: negative }
  examples:
    - { text: A road., expect: negative }
    - { text: A farm., expect: no-match }
`;

describe("the user's folder", () => {
  it('puts a new rule first, and a replacement in its old place', () => {
    expect(idsOf(withRules({}, { id: 'blame' }))).toEqual(['mine', ...idsOf(shipped)]);
  });

  it('gives a file to the language in its path', () => {
    const rulebook = loadRules(folderOf({ 'ru/deep/a.yml': RULE, 'b.en.yaml': ruleFile({ id: 'other' }) }));
    expect([idsOf(rulebook, 'ru')[0], idsOf(rulebook, 'en')[0]]).toEqual(['mine', 'other']);
    expect(idsOf(rulebook, 'en')).not.toContain('mine');
  });

  it('may be one file, or a copy of the shipped folder', () => {
    const folder = folderOf({ 'a.yaml': RULE });
    expect(idsOf(loadRules(join(folder, 'a.yaml')))).toContain('mine');
    cpSync(shippedPath('rules'), join(folder, 'copy'), { recursive: true });
    expect(idsOf(loadRules(join(folder, 'copy')))).toEqual(idsOf(shipped));
  });

  it('adds and replaces words and phrases', () => {
    const lexicon = '\uFEFFword\tlabel\r\nGood\tneutral\r\nwhite-zebra\tnegative\r\n';
    const rulebook = loadRules(folderOf({ 'lexicon.tsv': lexicon, 'a.yaml': 'words: { zebra: positive }' }));
    expect(polarityOf(rulebook, 'good/ADJ/root')).toBe('neutral');
    expect(polarityOf(rulebook, 'zebras=zebra/NOUN/root')).toBe('positive');
    expect(polarityOf(rulebook, 'white/ADJ/amod>zebras -/PUNCT/punct>white zebras=zebra/NOUN/root')).toBe(
      'negative',
    );
  });

  it('changes or replaces a set', () => {
    const verdicts = (sets: string) => {
      const rulebook = loadRules(folderOf({ 'en/sets.yaml': sets }));
      return ['nae', 'not'].map((word) => polarityOf(rulebook, `${word}/PART/advmod>good good/ADJ/root`));
    };
    expect(verdicts('negation: { add: [nae] }')).toEqual(['negative', 'negative']);
    expect(verdicts('negation: { remove: [not] }')).toEqual(['positive', 'positive']);
    expect(verdicts('negation: [nae]')).toEqual(['negative', 'positive']);
  });

  it('lets a rule for both languages name a set of one', () => {
    const files = {
      'ru/sets.yaml': 'ours: [яма]',
      'a.yaml': ruleFile({ match: { lemma: { set: 'ours' } } }),
    };
    expect(idsOf(loadRules(folderOf(files)), 'en')).toContain('mine');
  });

  it('leaves rules out by id', () => {
    expect(idsOf(loadRules(folderOf({ 'a.yaml': 'disable: [blame]' })))).not.toContain('blame');
    expect(idsOf(loadRules(undefined, { without: ['blame'] }))).not.toContain('blame');
    expect(() => loadRules(undefined, { without: ['blam'] })).toThrow('no rule "blam"');
  });

  it('changes the hash by its content alone', () => {
    const hashOf = (text: string) => loadRules(folderOf({ 'a.yaml': text })).hash;
    expect(hashOf(RULE)).toBe(hashOf(RULE));
    expect(new Set([shipped.hash, hashOf(RULE), hashOf(RULE.replace('clause', 'word'))]).size).toBe(3);
  });

  it('is refused when it is missing or holds nothing', () => {
    expect(() => loadRules(join(folderOf({}), 'missing'))).toThrow('Cannot read rules');
    expect(() => loadRules(folderOf({ 'notes.txt': RULE, 'a.yaml': '# later' }))).toThrow('holds no rules');
  });
});

describe('a bad file is refused with its line and cause', () => {
  const matching = (pattern: string): string => RULE.replace('kind: clause', pattern);

  it.each([
    [':4: unknown key "knid"', matching('knid: clause')],
    [':2: unknown key "say"', RULE.replace('says', 'say')],
    [':1: "says" is missing', RULE.replace('  says: Because.\n', '')],
    [':4: kind: expected one of word, phrase', matching('kind: claws')],
    [':4: there is no word set "nope"', matching('has: { lemma: { set: nope } }')],
    [':4: there is no pattern "nope"', matching('is: nope')],
    [':4: the polarity of a node above', matching('inside: { polarity: negative }')],
    [':7: the example needs one term', matching('term: true')],
    [':3: only a screen rule', matching('topic: other')],
    [':5: a screen rule gives', matching('topic: other\n  step: screen')],
    [':5: not every match names', matching('not: { as: x }').replace('polarity: negative', 'copy: x')],
    [':5: then: expected exactly one', RULE.replace('polarity: negative', 'weight: 2')],
    [':5: "subjet" is neither a role', RULE.replace('polarity: negative', 'weigh: { subjet: 2 }')],
    [':6: examples: expected one example that fires', RULE.replace('no-match', 'positive')],
    [':9: the id "mine" is already used', RULE + RULE],
    [':5: Map keys must be unique', matching('has: {}\n    has: {}')],
    [':1: Converting circular', matching('has: &loop { not: *loop }')],
    [':1: there is no rule "nope"', 'disable: [nope]'],
    [':1: the pattern "polar" refers to itself', 'patterns: { polar: { not: { is: polar } } }'],
    [':1: expected a list of rules', 'just a note'],
  ])('%s', (message, text) => {
    const refusal = { code: 'invalid_rules', message: expect.stringContaining(`a.yaml${message}`) };
    expect(() => loadRules(folderOf({ 'a.yaml': text }))).toThrow(expect.objectContaining(refusal));
  });

  it('patterns that double at each step', () => {
    const doubling = Array.from({ length: 40 }, (_, at) => `  p${at + 1}: { is: [p${at}, p${at}] }`);
    const files = {
      'a.yaml': matching('is: p40'),
      'b.yaml': ['patterns:', '  p0: {}', ...doubling].join('\n'),
    };
    expect(() => loadRules(folderOf(files))).toThrow('more than 1000 parts');
  });

  it('a lexicon with an unknown label, or not in UTF-8', () => {
    expect(() => loadRules(folderOf({ 'a.tsv': 'fine\tpositive\nodd\tgreat' }))).toThrow(
      'a.tsv:2: expected a word',
    );
    expect(() => loadRules(folderOf({ 'a.tsv': Buffer.from([0xff, 0xec, 0xe0]) }))).toThrow('not UTF-8');
  });
});
