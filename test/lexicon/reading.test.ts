import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { readLexicon, scoreLexicon } from '../../src/index.ts';
import { createLemmatizer } from '../../src/lexicon/lemmatizer.ts';
import { shippedPath } from '../../src/shipped.ts';
import { collect, hustings, useFolder } from '../support/index.ts';

const file = useFolder();
const lemmasOf = (tokens) => tokens.map(({ lemma }) => lemma).join(' ');

describe('the lemmatizer', () => {
  it('lemmatises Russian, coined words too, and tells names and marks', async () => {
    const sentences = await collect(
      (await createLemmatizer()).sentences('Тяжёлые времена у Петрова… Кринжовые решения!'),
    );
    expect(sentences.map(({ tokens }) => lemmasOf(tokens))).toEqual([
      'тяжелый время у петров ...',
      'кринжовый решение !',
    ]);
    expect(sentences[0].tokens.map(({ pos }) => pos)).toEqual(['adjective', 'noun', 'other', 'noun', 'mark']);
    expect(sentences[0].tokens.filter(({ capitalised }) => capitalised)).toMatchObject([{ form: 'петрова' }]);
  });

  it('lemmatises English, and leaves whole the words that only look inflected', async () => {
    const { tokens } = await createLemmatizer({ language: 'en' });
    expect(lemmasOf(tokens('Taxes weren’t outstanding news; children went'))).toBe(
      'tax be not outstanding news ; child go',
    );
  });

  it('reads another language from a table, with its diacritics however they are typed', async () => {
    const lemmas = file('hr.csv', 'form;lemma;pos\r\nloši;loš;ADJ\r\nlosa;los;NOUN\r\n');
    const { tokens } = await createLemmatizer({ lemmas });
    expect(tokens('LOŠI losa đaci'.normalize('NFD')).map(({ lemma, pos }) => `${lemma} ${pos}`)).toEqual([
      'loš adjective',
      'los noun',
      'đaci unknown',
    ]);
    await expect(createLemmatizer({ language: 'hr' })).rejects.toThrow('--lemmas');
    await expect(createLemmatizer({ lemmas: file('bad.tsv', 'a\tb\nc\n') })).rejects.toThrow('bad.tsv:2');
  });
});

describe('a lexicon file', () => {
  it('reads the same after a spreadsheet has saved it', async () => {
    const clean = await readLexicon(
      file('clean.csv', 'word,score,label\nеж,1.5,positive\ntrue,-0.25,negative\n'),
    );
    const saved = file(
      'saved.csv',
      Buffer.from('\uFEFFWord;Score;Label\r\nЁж ;1,5;Pos\r\n;;\r\nTRUE;−0,25;\r\n', 'utf16le'),
    );
    expect(await readLexicon(saved)).toEqual(clean);
  });

  it('takes the sign of any score with no label', async () => {
    await fc.assert(
      fc.asyncProperty(fc.double({ noNaN: true, noDefaultInfinity: true }), async (score) => {
        const [{ polarity }] = await readLexicon(
          file('one.tsv', `word\tscore\n__proto__\t${String(score).replace('.', ',')}\n`),
        );
        expect(polarity).toBe(score > 0 ? 'positive' : score < 0 ? 'negative' : 'neutral');
      }),
      { seed: 1, numRuns: 30 },
    );
  });

  it.each([
    'good\tpositive\nbad\tneg\n',
    'good;0,5\r\nbad;-2\r\n',
    'good,1\nbad,-1',
    'word,label\ngood,+1\nbad,−1\n',
  ])('may have no header, or 1 and -1 for labels: %j', async (content) => {
    expect(await readLexicon(file('bare.txt', content))).toMatchObject([
      { word: 'good', label: 'positive' },
      { word: 'bad', label: 'negative' },
    ]);
  });

  it('may be a shipped one', async () => {
    const entries = await readLexicon(shippedPath('rules/en/lexicon.tsv'));
    expect(entries.find(({ word }) => word === 'bureaucracy')).toMatchObject({
      label: 'bad-quantity',
      polarity: 'neutral',
    });
  });

  it.each([
    ['word,label\ngood,positive\nbad,nasty\n', 'row 2: the label of "bad" is "nasty"'],
    ['word,score\ngood,01.май\n', 'not a number'],
    ['word,count\ngood,3\n', 'no "label" and no "score"'],
    ['word,score\ngood,1,5\n', 'has 3 cells'],
    ['word,label\ngood,1\nbad,0\n', '0 may be negative or neutral'],
    ['word,label\n', 'holds no words'],
  ])('is refused with the cause: %j', async (content, cause) => {
    await expect(readLexicon(file('faulty.csv', content))).rejects.toThrow(cause);
  });
});

describe('lexicon score', () => {
  const lexicon = file(
    'own.csv',
    'word,score,label\na,2,positive\nb,0.5,neutral\nc,-2,negative\nd,2,positive\ne,0,neutral\nx,2,positive\nz,2,positive\n',
  );
  const gold = file(
    'gold.csv',
    'word,label\na,positive\nb,positive\nc,negative\nd,negative\ne,neutral\nf,negative\nx,both\nz,positive\nz,negative\n',
  );

  it('gives accuracy, F1 and coverage, by label and by sign', async () => {
    const [scores] = (await hustings(['lexicon', 'score', lexicon, '--gold', gold])).rows();
    expect(scores).toMatchObject({
      words: 5,
      goldWords: 6,
      ambiguous: 2,
      coverage: 5 / 6,
      accuracy: 3 / 5,
      majority: 2 / 5,
    });
    expect(scores.macroF1).toBeCloseTo((1 / 2 + 2 / 3 + 2 / 3) / 3);
    expect(scores.twoClasses).toMatchObject({ words: 4, accuracy: 3 / 4, balancedAccuracy: 3 / 4 });
  });

  it('refuses lexicons with no word in common', async () => {
    await expect(scoreLexicon(lexicon, [{ word: 'q', label: 'positive' }])).rejects.toThrow(
      'none of the gold words',
    );
  });
});
