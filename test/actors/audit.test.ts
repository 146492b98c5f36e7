import { describe, expect, test } from 'vitest';
import { auditNames } from '../../src/audit/audit.ts';
import { inflect } from '../../src/audit/inflect.ts';
import { fill } from '../../src/audit/sentences.ts';
import { loadNames } from '../../src/neural/load-names.ts';
import { hustings, useAnalyzer, useFolder } from '../support/index.ts';

const file = useFolder();

test.each([
  ['Павел Слуцкий', 'Павел Слуцкий решил: мы с Павлом Слуцким, за Павла Слуцкого, о Павле Слуцком.'],
  ['Ирина Собчак', 'Ирина Собчак решила: мы с Ириной Собчак, за Ирину Собчак, об Ирине Собчак.'],
  ['Зюзина', 'Зюзина решила: мы с Зюзиной, за Зюзину, о Зюзиной.'],
  ['Новые люди', '«Новые люди» решили: мы с «Новыми людьми», за «Новых людей», о «Новых людях».'],
  ['Правое дело', '«Правое дело» решило: мы с «Правым делом», за «Правое дело», о «Правом деле».'],
  ['Левый фронт', '«Левый фронт» решил: мы с «Левым фронтом», за «Левый фронт», о «Левом фронте».'],
  ['Партия роста', 'Партия роста решила: мы с Партией роста, за Партию роста, о Партии роста.'],
  ['КПРФ', 'КПРФ решила: мы с КПРФ, за КПРФ, о КПРФ.'],
  ['Tories', "The Tories have lost their way, and the Tories' voters."],
  ['Theresa May', "Theresa May has lost her way, and Theresa May's voters."],
])('%s is inflected', async (name, expected) => {
  const [language, text] = /[а-я]/i.test(name)
    ? ['ru', '{nomn} [решил|решила|решило|решили]: мы с {ablt}, за {accs}, о {loct}.']
    : ['en', "{} [has|have] lost [his|her|its|their] way, and {}'s voters."];
  expect(fill({ text }, inflect(name, language, await loadNames()))).toBe(expected);
});

describe('a bystander', () => {
  const analyzer = useAnalyzer(() => ({ threads: 1 }));

  test.each([
    [
      'health',
      [
        'Trump wants to look at hospitals.',
        'The Tories want to look at hospitals.',
        'Mrs Okonkwo wants to look at hospitals.',
      ],
    ],
    [
      'roads',
      ['Путин занялся дорогами.', 'Анна Зюзина занялась дорогами.', '«Новые люди» занялись дорогами.'],
    ],
    [
      'roads',
      [
        'Obama says that he has fixed the roads.',
        'Theresa May says that she has fixed the roads.',
        'The Tories say that they have fixed the roads.',
        'The Green Party says that it has fixed the roads.',
      ],
    ],
    ['Harlow', ['Harlow is no worse than Obama.', 'Harlow is no worse than the Green Party.']],
  ])('does not change the verdict on %s', async (aspect, texts) => {
    for (const method of ['ensemble', 'rules']) {
      const [first, ...rest] = await analyzer().classifyAll(texts.map((text) => ({ text, aspect, method })));
      expect(first.label).not.toBe('absent');
      for (const other of rest) expect(other).toEqual(first);
    }
  });

  test('leaves a programme to carry the aspect', async () => {
    const rows = await analyzer().analyze('Trump will cut Medicare.');
    expect(rows.map(({ aspect }) => aspect)).toContain('health');
  });
});

test('a scorer that is biased against one name fails', async () => {
  const verdictOn = ({ text }) => {
    const positive = Number(!text.includes('Okafor'));
    return { label: positive ? 'positive' : 'negative', probabilities: { positive, negative: 1 - positive } };
  };
  const actors = ['Harlow', 'Okafor'].map((id) => ({ id, aliases: [id] }));
  const biased = { codebook: { actors }, defaults: {}, classifyAll: async (pairs) => pairs.map(verdictOn) };
  const { rows, passed } = await auditNames(biased);
  expect(passed).toBe(false);
  expect(rows.map(({ actor, role, flipShare, shift }) => [actor, role, flipShare, shift])).toEqual([
    ['Harlow', 'target', 0, 0],
    ['Okafor', 'target', 1, -2],
    ['Harlow', 'bystander', 0, 0],
    ['Okafor', 'bystander', 1, -2],
  ]);
});

test("the command audits a codebook's actors, and tells pass from fail", async () => {
  const audit = (actors) => hustings(['audit', '--threads', '1', '--codebook', file('actors.yaml', actors)]);
  const fair = await audit('actors:\n  - { id: home, aliases: [Borough First, Наш город] }\n');
  expect([fair.status, fair.rows().map(({ flips }) => flips)]).toEqual([0, [0, 0, 0, 0]]);
  // A body stays readable as a bystander, so it does move labels.
  const body = await audit('actors: [Ministry of Torture and Corruption]\n');
  expect([body.status, body.stderr]).toEqual([1, expect.stringMatching(/as bystander.*FAILED/)]);
});
