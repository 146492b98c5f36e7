import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { compositionRules } from '../../src/phrases/compose.ts';
import { createMarker } from '../../src/phrases/marks.ts';
import { simpleTree } from '../../src/phrases/simple-tree.ts';
import { loadWords } from '../../src/phrases/words.ts';
import { runExamples } from '../../src/rules/examples.ts';
import { useAnalyzer, useFolder } from '../support/index.ts';
import { CROATIAN, classify, LEXICON, labelsOf, scoresOf } from './support.ts';

const file = useFolder();
const lexicon = file('words.csv', LEXICON);
const croatian = {
  language: 'hr',
  lexicon: file('hr.csv', CROATIAN.lexicon),
  lemmas: file('hr.tsv', CROATIAN.lemmas),
};

describe('votes and the automaton', () => {
  const PHRASES = [
    'good hope, one problem',
    'isn’t good',
    'never not good',
    'lack of hope',
    'did not eliminate the problems',
    'not bad but good',
    'not only good',
  ];

  it.each([
    ['vote', [1, 1, 1, 0, -1, 0, 1]],
    ['neg1', [1, -1, -1, 0, 1, 0, 1]],
    ['negn', [1, -1, 1, 0, 1, 0, 1]],
    ['negex1', [1, -1, -1, -1, 1, 0, 1]],
    ['negexn', [1, -1, 1, -1, -1, 0, 1]],
    ['automaton', [1, -1, -1, -1, 1, 2, 1]],
  ])('%s', async (method, scores) => {
    expect(await scoresOf(PHRASES, { method, lexicon })).toEqual(scores);
  });

  it("sum a lexicon's scores in the automaton, and count its words in a vote", async () => {
    const scored = file(
      'scored.csv',
      'word,score,label\ngreat,3,\nbad,-0.1,\npoor,-0.2,\nfine,0.3,\nsly,2,negative\n',
    );
    const phrases = ['great but bad and poor', 'not great', 'bad, poor and fine', 'sly'];
    expect(await scoresOf(phrases, { method: 'automaton', lexicon: scored })).toEqual([2.7, -3, 0, -1]);
    expect(await scoresOf(phrases, { method: 'vote', lexicon: scored })).toEqual([-1, 1, -1, -1]);
  });

  it('need no name for a language whose lists are all given', async () => {
    const options = {
      lexicon: file('eo.csv', 'word,label\nbona,positive\n'),
      lemmas: file('eo.tsv', 'bonaj\tbona\n'),
      negators: file('eo.yaml', 'negations: [neniel]'),
    };
    expect(await scoresOf(['bonaj', 'neniel bonaj'], options)).toEqual([1, -1]);
  });

  it('give a tie the majority class, unflipped, and say so', async () => {
    const [tie] = await classify(['not a road'], { method: 'neg1', majority: 'positive' });
    expect(tie).toMatchObject({
      label: 'positive',
      score: 0,
      reason: expect.stringContaining('majority class'),
    });
  });

  it('read Russian and English with the shipped words, in any spelling', async () => {
    const phrases = [
      'устранили коррупцию',
      'ОТНЮДЬ НЕ ПЛОХАЯ',
      'нельзя не похвалить',
      'failed to prevent the disaster',
    ];
    expect(await scoresOf(phrases, { method: 'negexn' })).toEqual([1, 1, 1, -1]);
  });

  it('take __proto__ and constructor for words', async () => {
    const own = file('odd.csv', 'word,label\nconstructor,positive\n');
    expect(await scoresOf(['constructor', '__proto__'], { lexicon: own })).toEqual([1, 0]);
  });
});

describe('composition', () => {
  const analyzer = useAnalyzer(() => ({ threads: 1 }));

  it.each([
    ['compo-pr', 'negative'],
    ['compo-mc', 'negative'],
    ['compo-mc', 'positive'],
  ])('passes the examples of %s where the majority is %s', async (method, majority) => {
    const parse = async (text, language) =>
      (await analyzer().parse(text, { language, whole: true }))[0].tokens;
    const results = await runExamples(compositionRules(method, await loadWords({}), majority), parse);
    expect(results.length).toBeGreaterThan(15);
    expect(results.filter(({ passed }) => !passed).map(({ example, got }) => [example.text, got])).toEqual(
      [],
    );
  });

  it('differs in a conflict, and names its rules', async () => {
    const phrases = ['They praised the corruption.', 'They failed to prevent the disaster.'];
    const [priority, majority] = await Promise.all(
      ['compo-pr', 'compo-mc'].map((method) => classify(phrases, { method })),
    );
    expect([...priority, ...majority].map(({ label }) => label)).toEqual([
      'positive',
      'negative',
      'negative',
      'negative',
    ]);
    expect(majority[0].reason).toContain('majority-is-negative');
    expect(priority[1].reason).toContain('negator-governs');
  });
});

describe('another language', () => {
  const PHRASES = [
    'loša cesta',
    'los',
    'cesta nije dobra',
    'bez problema',
    'problem je otklonjen',
    'problem nije otklonjen',
  ];

  it.each(['negexn', 'compo-pr', 'compo-mc'])('is read from its tables by %s', async (method) => {
    expect(await scoresOf(PHRASES, { ...croatian, method })).toEqual([-1, 1, -1, 1, 1, -1]);
  });

  it('always gets a tree with one root', async () => {
    const mark = await createMarker(await loadWords(croatian));
    const words = fc.array(fc.constantFrom('dobra', 'loša', 'ne', 'bez', 'ali', ',', 'cesta'), {
      maxLength: 12,
    });
    const hasOneRoot = (phrase) => {
      const tree = simpleTree(mark(['dobra', ...phrase].reverse().join(' ')));
      const reachesRoot = (at, steps = 0) =>
        at < 0 || (steps <= tree.length && reachesRoot(tree[at].head, steps + 1));
      return tree.filter(({ head }) => head < 0).length === 1 && tree.every((_, at) => reachesRoot(at));
    };
    fc.assert(fc.property(words, hasOneRoot), { seed: 1 });
  });

  it('takes its negations from a file, and is refused without what it needs', async () => {
    const german = {
      language: 'de',
      lexicon: file('de.csv', 'word,label\ngut,positive\n'),
      lemmas: file('de.tsv', 'gute\tgut\n'),
    };
    const negators = file('de.yaml', 'negations: [nicht]');
    expect(await labelsOf(['gute', 'nicht gute'], { ...german, negators })).toEqual(['positive', 'negative']);
    await expect(classify(['gute'], german)).rejects.toThrow('--negators');
    await expect(classify(['gute'], { ...german, language: undefined })).rejects.toThrow('--language');
    await expect(classify(['dobra'], { language: 'hr' })).rejects.toThrow(/--lemmas.*--lexicon/);
  });

  it('is not taken for Russian or English', async () => {
    const results = await classify(['Це дуже погані дороги', 'die Straßen sind wirklich nicht gut']);
    expect(results.map(({ error }) => error?.code)).toEqual(['unsupported_language', 'unsupported_language']);
  });
});
