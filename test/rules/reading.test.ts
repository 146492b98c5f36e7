import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { POLARITIES } from '../../src/labels.ts';
import { runExamples } from '../../src/rules/examples.ts';
import { loadRules } from '../../src/rules/index.ts';
import { anySentence, generated, handParse } from '../syntax/hand-parse.ts';
import { folderOf, ruleFile, withRules } from './folder.ts';

const shipped = loadRules();
const SENTENCE = handParse(`Schools=school/NOUN/nsubj>good/Number=Plur are=be/AUX/cop>good good/ADJ/root
  but/CCONJ/cc>bad the/DET/det>road road/NOUN/nsubj>bad/Number=Sing is=be/AUX/cop>bad bad/ADJ/conj>good`);
const [SCHOOLS, ROAD] = [[0], [4, 5]];

describe('judge', () => {
  const reading = shipped.read(SENTENCE, 'en');

  it('takes the first term that is rated', () => {
    expect(reading.judge([SCHOOLS, ROAD])).toMatchObject({
      polarity: 'positive',
      basis: 'term',
      term: SCHOOLS,
    });
    expect(reading.judge([ROAD, SCHOOLS])).toMatchObject({ polarity: 'negative', basis: 'term', term: ROAD });
  });

  it('takes G with no term, or when told to', () => {
    const { polarity, trace } = reading.general;
    expect(reading.judge([])).toMatchObject({ polarity, composed: polarity, trace, basis: 'general' });
    expect(reading.judge([SCHOOLS], { generalOnly: true })).toMatchObject({
      polarity: 'negative',
      basis: 'general',
    });
  });

  it('passes over a neutral term', () => {
    const neutral = withRules({
      match: { role: 'sentence', has: { term: 'head', lemma: 'road' } },
      ...giving('neutral'),
    });
    expect(neutral.read(SENTENCE, 'en').judge([ROAD, SCHOOLS]).term).toBe(SCHOOLS);
  });

  it('traces only what the verdict rests on', () => {
    const { trace } = reading.judge([SCHOOLS]);
    expect(trace[0]).toMatchObject({ rule: 'separate-statement', words: 'the road is bad' });
    expect(trace[1]).toMatchObject({ rule: 'lexicon', words: 'good', start: 12, end: 16 });
    expect(trace.at(-1)).toMatchObject({ rule: 'own-part-decides', named: { part: 'Schools are good' } });
    expect(trace.map((step) => step.words)).not.toContain('bad');
  });

  it('describes the tree as plain data', () => {
    const tree = reading.describe();
    expect(JSON.parse(JSON.stringify(tree))).toEqual(tree);
    expect(tree.children.map((child) => child.polarity)).toEqual(['positive', 'neutral', 'negative']);
  });

  it('refuses a term that is not in the sentence', () => {
    expect(() => reading.towards([99])).toThrow(/tokens of its sentence/);
  });
});

function giving(polarity: string): object {
  // biome-ignore lint/suspicious/noThenProperty: a key of the rule language
  return { then: { polarity } };
}

describe('screening', () => {
  const reading = shipped.read(
    handParse(`Schools=school/NOUN/nsubj>meet meet/VERB/root and/CCONJ/cc>terrible
      roads=road/NOUN/nsubj>terrible are=be/AUX/cop>terrible terrible/ADJ/conj>meet`),
    'en',
  );

  it('keeps a neutral term from the clause of another aspect, and from no other', () => {
    const judgement = reading.judge([[0]], { others: [[3]] });
    expect(judgement.composed).toBe('neutral');
    expect(judgement.trace[0]).toMatchObject({ rule: 'another-subject', words: 'roads are terrible' });
    expect(reading.judge([[0]]).composed).toBe('negative');
  });

  it('leaves an aspect with no term the clause that no other aspect has, if there is one', () => {
    expect(reading.judge([], { others: [[3]] }).composed).toBe('neutral');
    expect(reading.judge([], { others: [[0], [3]] }).composed).toBe('negative');
  });

  it('counts no cue in what it sets aside', () => {
    const keys = reading.cues([[0]], { others: [[3]] }).map(({ key }) => key);
    expect(keys).toContain('meet');
    expect(keys).not.toContain('terrible');
  });
});

describe('the cues', () => {
  const GOOD = handParse('Zorp/NOUN/nsubj>good is=be/AUX/cop>good good/ADJ/root');
  const judged = (files: Record<string, string>, tokens = GOOD) =>
    loadRules(folderOf({ 'cues.tsv': 'zorp\t0\t0\t9', ...files }))
      .read(tokens, 'en')
      .judge([]);

  it('overrule the rules, and the trace then names them alone', () => {
    expect(judged({})).toMatchObject({
      polarity: 'negative',
      composed: 'positive',
      trace: [{ rule: 'cues', named: { cues: expect.stringContaining('Zorp') } }],
    });
  });

  it('can be disabled', () => {
    expect(judged({ 'a.yaml': 'disable: [cues]' }).polarity).toBe('positive');
    expect(loadRules(undefined, { without: ['cues'] }).grammar('en').cues.size).toBe(0);
  });

  it("yield to the user's words and rules", () => {
    expect(judged({ 'a.tsv': 'good\tneutral' }).polarity).toBe('neutral');
    expect(judged({ 'a.yaml': ruleFile({ match: { lemma: 'good' }, ...giving('positive') }) }).polarity).toBe(
      'positive',
    );
    expect(judged({ 'a.tsv': 'elsewhere\tneutral' }).polarity).toBe('negative');
  });

  it('do not reverse a firm rule', () => {
    const notBad = handParse('Zorp/NOUN/nsubj>bad is=be/AUX/cop>bad not/PART/advmod>bad bad/ADJ/root');
    expect(judged({}, notBad)).toMatchObject({ polarity: 'positive', weight: 0 });
  });

  it('are refused with a weight missing', () => {
    expect(() => judged({ 'cues.tsv': '# mine\nzorp\t1\t2' })).toThrow('cues.tsv:2: expected a cue');
  });
});

describe('a binding rule', () => {
  it('decides on whichever term it fires, even for G alone', () => {
    const rulebook = withRules({
      binding: true,
      match: { term: 'head', lemma: 'road' },
      ...giving('neutral'),
    });
    const reading = rulebook.read(SENTENCE, 'en');
    const bound = { polarity: 'neutral', binding: 'mine', term: ROAD };
    expect(rulebook.hasBinding).toBe(true);
    expect(reading.judge([SCHOOLS, ROAD])).toMatchObject(bound);
    expect(reading.judge([SCHOOLS, ROAD], { generalOnly: true })).toMatchObject(bound);
    expect(reading.judge([SCHOOLS]).binding).toBeUndefined();
  });

  it('needs no term, is not shadowed, and keeps to its aspects', () => {
    const reading = withRules(
      { id: 'earlier', match: { lemma: 'the' } },
      { binding: true, aspects: ['roads'], match: { lemma: 'the' }, ...giving('positive') },
    ).read(SENTENCE, 'en');
    expect(reading.judge([], { aspect: 'roads' })).toMatchObject({ polarity: 'positive', binding: 'mine' });
    expect(reading.judge([ROAD], { aspect: 'roads' }).polarity).toBe('positive');
    expect(reading.judge([], { aspect: 'edu' }).binding).toBeUndefined();
  });
});

describe('a pattern', () => {
  it.each([
    [true, { pos: 'DET', relation: 'det', parent: { role: 'subject' } }],
    [false, { pos: 'DET', parent: { kind: 'clause' } }],
    [true, { pos: 'DET', inside: { kind: 'compound' } }],
    [true, { lemma: 'schools', feats: { Number: 'Plur' } }],
    [false, { lemma: 'road', feats: { Number: 'Plur' } }],
    [true, { lemma: ['The Road'], pos: 'DET' }],
    [true, { lemma: 'but', follows: { lemma: 'good' }, precedes: { lemma: 'bad' } }],
    [false, { lemma: 'but', follows: { lemma: 'bad' } }],
    [false, { lemma: 'but', precedes: { lemma: 'but' } }],
    [true, { children: [{ polarity: 'positive' }, { polarity: 'negative' }] }],
    [false, { children: [{ polarity: 'negative' }, { polarity: 'positive' }] }],
    [true, { kind: 'compound', has: { pos: 'DET' }, not: { child: { pos: 'DET' } } }],
    [
      true,
      { head: { weight: { min: 2 } }, any: [{ lemma: 'nothing' }, { is: 'polar' }, { role: 'sentence' }] },
    ],
    [false, { kind: 'word', weight: { min: 2 } }],
    [true, { child: { role: 'predicate', has: { lemma: 'good' } } }],
    [false, { lemma: 'constructor' }],
  ])('matches (%s): %j', (matches, match) => {
    expect(withRules({ match }).read(SENTENCE, 'en').resultsOf('mine').length > 0).toBe(matches);
  });
});

describe('matching ends', () => {
  it('on any parse, and E leaves G as it was', () => {
    fc.assert(
      fc.property(anySentence, (tokens) => {
        const reading = shipped.read(tokens, 'en');
        const before = reading.describe();
        for (const index of tokens.keys())
          expect(POLARITIES).toContain(reading.judge([[index]], { others: [[0]] }).polarity);
        expect(reading.describe()).toEqual(before);
      }),
      { seed: 1, numRuns: 200 },
    );
  });

  it.each([
    ['deep', (index: number) => index - 1],
    ['wide', (index: number) => (index === 0 ? -1 : 0)],
    ['bushy', (index: number) => Math.floor((index - 1) / 3)],
  ])('with nested searches on a %s sentence of 2,000 words', (_shape, headOf) => {
    const searches = ['has', 'inside', 'child', 'precedes', 'follows', 'parent'];
    const match = [...searches, ...searches].reduce<object>((inner, key) => ({ [key]: inner }), {
      lemma: 'none',
    });
    const tokens = generated(2000, (index) => ({ head: headOf(index), relation: 'nmod' }));
    const reading = withRules({ match }).read(tokens, 'en');
    expect(reading.judge([[0], [1000], [1999]])).toMatchObject({ composed: 'neutral', basis: 'general' });
    expect(JSON.stringify(reading.describe())).toContain('"kind":"word"');
  });
});

describe('runExamples', () => {
  it('reports the example that a rule gets wrong, with its line', async () => {
    const rulebook = withRules({ match: { term: 'head' } });
    const results = await runExamples(rulebook, async (text) =>
      handParse(
        text.startsWith('A ') ? `A/DET/det>${text.slice(2, -1)} ${text.slice(2, -1)}/NOUN/root` : 'x/X/root',
      ),
    );
    const own = results.filter(({ rule }) => rule.id === 'mine');
    expect(own.map(({ passed }) => passed)).toEqual([true, false]);
    expect(own[1].place).toMatch(/mine\.yaml:10$/);
  });
});
