import { describe, expect, it } from 'vitest';
import { createAnalyzer, readLexicon } from '../../src/index.ts';
import { ownWordsOf } from '../../src/lexicon/own-words.ts';
import { loadRules } from '../../src/rules/index.ts';
import { hustings, useFolder } from '../support/index.ts';

const file = useFolder();

async function rulesWith(...rows) {
  const path = file('words.csv', ['word;score;label', ...rows].join('\n'));
  return loadRules(undefined, { words: ownWordsOf(await readLexicon(path)) });
}

function toneOf(rulebook, word, language = 'en') {
  return rulebook.grammar(language).lexicon.find([{ pos: 'NOUN' }], [[word]])[0]?.tone;
}

describe('a lexicon laid over the rules', () => {
  it('adds each word to the language of its alphabet', async () => {
    const rules = await rulesWith('snarkle;-1,5;negative', 'кринжовый;-2;negative');
    expect(
      ['en', 'ru'].map((language) => ['snarkle', 'кринжовый'].map((word) => toneOf(rules, word, language))),
    ).toEqual([
      ['negative', undefined],
      [undefined, 'negative'],
    ]);
  });

  it('does not let an induced row erase a word or a quantity', async () => {
    const rules = await rulesWith('excellent;0,4;neutral', 'bureaucracy;-1,5;negative');
    expect([toneOf(rules, 'excellent'), toneOf(rules, 'bureaucracy')]).toEqual(['positive', 'bad-quantity']);
  });

  it('obeys a label that a person changed or wrote, wherever its row is', async () => {
    const rules = await rulesWith(
      'excellent;2;neutral',
      'bureaucracy;;negative',
      'blorf;;positive',
      'blorf;-2;negative',
      'snarkle;0,3;negative',
    );
    expect(['excellent', 'bureaucracy', 'blorf', 'snarkle'].map((word) => toneOf(rules, word))).toEqual([
      'neutral',
      'negative',
      'positive',
      'negative',
    ]);
  });

  it("counts in the rules' hash", async () => {
    const hashes = [
      loadRules(),
      await rulesWith('blorf;2;positive'),
      await rulesWith('blorf;2;negative'),
    ].map(({ hash }) => hash);
    expect(new Set(hashes).size).toBe(3);
  });

  it('decides verdicts, and is negated like any word', async () => {
    const lexicon = file(
      'edited.csv',
      'word;count;score;label\nкринжовый;9;-0,4;negative\nblorfy;7;1,8;positive\n',
    );
    const pairs = file(
      'pairs.csv',
      'text,aspect\nДороги у нас кринжовые.,дороги\nThe roads are blorfy.,roads\nThe roads are not blorfy.,roads\n',
    );
    const { rows } = await hustings([
      'classify',
      pairs,
      '--lexicon',
      lexicon,
      '--method',
      'rules',
      '--assume-mentioned',
      '--threads',
      '1',
    ]);
    expect(rows().map(({ label }) => label)).toEqual(['negative', 'positive', 'negative']);
  });

  it('is refused at the start if it is faulty', async () => {
    const lexicon = file('faulty.csv', 'word,label\ngood,splendid\n');
    await expect(createAnalyzer({ lexicon, threads: 1 })).rejects.toThrow('faulty.csv, row 1');
  });
});
