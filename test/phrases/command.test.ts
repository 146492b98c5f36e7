import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { hustings, useFolder } from '../support/index.ts';
import { classify, LABELLED } from './support.ts';

const file = useFolder();
const labelled = file(
  'labelled.csv',
  `text,label\n${LABELLED.map(({ text, label }) => `${text},${label}\n`).join('')}a bus,neutral\n`,
);

describe('phrases', () => {
  it('classifies each row in order, and keeps its columns', async () => {
    const path = file(
      'rows.csv',
      '\uFEFFid;Текст;label;score\r\n007;хорошая дорога;x;5\r\n008;;y;6\r\n009;not good;z;7\r\n',
    );
    const { rows, status } = await hustings(['phrases', 'classify', path, '--method', 'neg1']);
    expect(status).toBe(2);
    expect(rows()).toMatchObject([
      { id: '007', Текст: 'хорошая дорога', input_label: 'x', input_score: '5', label: 'positive', score: 1 },
      { id: '008', input_score: '6', error: { code: 'invalid_input' } },
      { id: '009', label: 'negative', reason: '"good" +1, flipped by "not"' },
    ]);
  });

  it('trains, leaves out a neutral row aloud, and classifies what is piped in', async () => {
    const model = file('model.json');
    const trained = await hustings([
      'phrases',
      'train',
      labelled,
      '--features',
      'votes,tags',
      '--out',
      model,
    ]);
    expect([trained.status, trained.stderr]).toEqual([2, expect.stringContaining('"neutral"')]);
    await hustings(
      ['phrases', 'classify', '--model', model, '--out', file('out.csv')],
      'good, good\nbad roads\n',
    );
    expect(readFileSync(file('out.csv'), 'utf8')).toMatch(
      /^\uFEFFtext,label,score,reason.*\s+"good, good",positive.*\s+bad roads,negative/,
    );
  });

  it('evaluates all nine methods', async () => {
    const { rows } = await hustings(['phrases', 'evaluate', labelled, '--folds', '3', '--threads', '1']);
    expect(rows()).toHaveLength(9);
    expect(rows().slice(0, 2)).toMatchObject([
      { method: 'vote', accuracy: 2 / 3, phrases: 18 },
      { method: 'neg1', accuracy: 1 },
    ]);
  });

  it.each([
    ['a table with no telling extension', 'id\ttext\n1\tgood\n', ['good']],
    ['JSON Lines', '{"text": "good"}\n', ['good']],
    [
      'lines',
      '#good\r\n\r\nsentence, verdict\r\n1 10:30 train',
      ['#good', 'sentence, verdict', '1 10:30 train'],
    ],
  ])('tells %s by the first line', async (_, content, texts) => {
    expect((await classify(file('input.txt', content))).map(({ text }) => text)).toEqual(texts);
  });

  it('refuses a file with no labels, and svm with no model', async () => {
    const { stderr, status } = await hustings(['phrases', 'evaluate', file('bare.csv', 'text\ngood\n')]);
    expect([status, stderr]).toEqual([1, expect.stringContaining('no "label" column')]);
    await expect(classify(['good'], { method: 'svm' })).rejects.toThrow('--model');
  });
});
