import { describe, expect, it } from 'vitest';
import { induceLexicon, readLexicon } from '../../src/index.ts';
import { hustings, useFolder } from '../support/index.ts';
import { documentsOf, ENGLISH, jsonLinesOf } from './texts.ts';

const file = useFolder();
const corpus = file('corpus.jsonl', jsonLinesOf(documentsOf(ENGLISH)));
const labelsOf = (rows, words) => words.map((word) => rows.find((row) => row.word === word)?.label);
const CROATIAN = {
  positive: 'dobri lijep sretan uspjeh ljubav vrijedan'.split(' '),
  negative: 'loši šteta laž strah nasilje grozan'.split(' '),
  plain: 'vijeće ulica rijeka ured prozor stol izvješće sastanak most tržnica postaja pismo'.split(' '),
};
const croatian = file('vijesti.jsonl', jsonLinesOf(documentsOf(CROATIAN)));
const lemmas = file('hr.tsv', 'dobri\tdobar\nloši\tloš\n');

describe.each(['lsa', 'pmi'])('induction by %s', (method) => {
  it('labels the words that keep company with the seeds, and repeats itself', async () => {
    const { rows } = await induceLexicon([corpus], { method });
    expect(labelsOf(rows, ['generous', 'blorfy', 'cruel', 'snarkle', 'window'])).toEqual([
      'positive',
      'positive',
      'negative',
      'negative',
      'neutral',
    ]);
    expect((await induceLexicon([corpus], { method })).rows).toEqual(rows);
  });

  it('follows your seeds in any form, and names those that are missing', async () => {
    const seeds = file(
      'seeds.csv',
      'word,label\nfailures,positive\nbad,positive\ngood,negative\nabsentee,negative\n',
    );
    const { rows, missingSeeds } = await induceLexicon([corpus], { method, seeds });
    expect(labelsOf(rows, ['generous', 'cruel'])).toEqual(['negative', 'positive']);
    expect(missingSeeds).toEqual(['absentee']);
  });

  it('works in one long document with no full stops', async () => {
    const texts = documentsOf(ENGLISH);
    const whole = [0, 1].flatMap((side) => texts.filter((_, at) => at % 2 === side)).join(' ');
    const { rows } = await induceLexicon([file('long.txt', whole.replaceAll('.', '').toLowerCase())], {
      method,
    });
    expect(labelsOf(rows, ['generous', 'cruel'])).toEqual(['positive', 'negative']);
  });

  it('works in Croatian from a table of lemmas', async () => {
    const { rows } = await induceLexicon([croatian], { method, lemmas, language: 'hr' });
    expect(labelsOf(rows, ['vrijedan', 'grozan', 'loš'])).toEqual(['positive', 'negative', 'negative']);
  });
});

describe('induction by the network', () => {
  it('is the default, knows a word against its company, learns a coined one from it, and lists no name', async () => {
    const text = `The corrupt and cruel snarkle has ruined our town and destroyed jobs.
      Our excellent blorf has greatly improved the schools and helped every family.
      The honest clerk saw a terrible, shameful disaster. The council met Harlow on the bridge by the station.\n`;
    const { rows, method } = await induceLexicon([file('town.txt', text.repeat(25))], { threads: 1 });
    expect(method).toBe('network');
    expect(labelsOf(rows, ['honest', 'corrupt', 'blorf', 'snarkle', 'station', 'harlow', 'the'])).toEqual([
      'positive',
      'negative',
      'positive',
      'negative',
      'neutral',
      undefined,
      undefined,
    ]);
  });
});

describe('lexicon induce', () => {
  it('writes a workbook that reads back, and counts what it left out', async () => {
    file('folder/texts.jsonl', jsonLinesOf(documentsOf(ENGLISH)));
    file('folder/a.txt', 'Дороги в нашем городе отремонтированы.');
    file('folder/broken.docx', 'not a document');
    const out = file('words.xlsx');
    const { status, stderr } = await hustings([
      'lexicon',
      'induce',
      file('folder'),
      '--method',
      'pmi',
      '--out',
      out,
    ]);
    expect(status).toBe(2);
    expect(stderr).toMatch(/not used: great, wonderful/);
    expect(stderr).toMatch(/left out: 2\n.*broken\.docx.*\n.*1 unsupported_language.*a\.txt/);
    expect(await readLexicon(out)).toContainEqual(
      expect.objectContaining({ word: 'snarkle', label: 'negative' }),
    );
  });

  it('fails on a language that it cannot lemmatise', async () => {
    const { status, stderr, stdout } = await hustings(['lexicon', 'induce', croatian]);
    expect([status, stdout]).toEqual([1, '']);
    expect(stderr).toContain('--lemmas');
  });

  it.each([
    ['too few words', [file('short.txt', 'Good roads. Bad schools.')], {}, 'The corpus is too small'],
    [
      'no negative seed in the corpus',
      [file('rosy.jsonl', jsonLinesOf(documentsOf({ ...ENGLISH, negative: ['table'] })))],
      { method: 'lsa' },
      'negative seeds occur 0 times',
    ],
    [
      'seeds of one side',
      [corpus],
      { seeds: file('half.csv', 'word,label\ngood,positive\n') },
      'both positive and negative seeds',
    ],
    [
      'a seed on both sides',
      [corpus],
      { seeds: file('twice.csv', 'word,label\ngood,pos\ngood,neg\n') },
      '"good" as both',
    ],
    [
      'the network on another language',
      [croatian],
      { lemmas, method: 'network' },
      'only Russian and English',
    ],
    ['a language with no seeds', [croatian], { lemmas, language: 'sl' }, '--seeds'],
  ])('refuses %s', async (_, paths, options, cause) => {
    await expect(induceLexicon(paths, options)).rejects.toThrow(cause);
  });
});
