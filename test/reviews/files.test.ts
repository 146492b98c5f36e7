import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import {
  classifyReviews,
  evaluateReviews,
  findOperators,
  findOpinionWords,
  loadReviewModel,
  saveReviewModel,
  trainReviews,
} from '../../src/reviews/index.ts';
import type { TrainingOptions } from '../../src/reviews/options.ts';
import { collect, hustings, useFolder } from '../support/index.ts';
import { BLAME, jsonLines, NEUTRAL, PLAIN, PRAISE, RATED } from './corpus.ts';

const file = useFolder();
const rated = file('rated.jsonl', jsonLines(RATED));
const few = file('few.jsonl', jsonLines(RATED.slice(0, 150)));
const neutral = file('neutral.jsonl', jsonLines(NEUTRAL));
const contrasts = { descriptions: [neutral], news: [neutral] };
const unseen = file('unseen.csv', 'text\nФильм очень скучный!\nФильм средний!\nФильм очень чудесный!');

describe('lexicons', () => {
  const meanOf = (words: Array<{ word: string; probability: number }>, some: string[]) =>
    words.reduce((total, { word, probability }) => total + (some.includes(word) ? probability : 0), 0) /
    some.length;

  test('the shipped classifiers put opinion words above descriptive ones', async () => {
    const words = await findOpinionWords([rated], contrasts);
    expect(meanOf(words, [...PRAISE, ...BLAME])).toBeGreaterThan(meanOf(words, PLAIN) + 0.3);
  });

  test("the user's labels replace them", async () => {
    const rows = 'Морской;1\nлетний;да\nужасный;0\nотличный;нет\nдом;1\nлес;1\nвидеть;0\nфильм;0\nмост;';
    const words = await findOpinionWords([rated], {
      ...contrasts,
      labels: file('odd.csv', `Слово;Метка\n${rows}`),
    });
    expect(meanOf(words, PLAIN)).toBeGreaterThan(meanOf(words, [...PRAISE, ...BLAME]) + 0.3);
    const labels = file('one.csv', 'word,label\nужасный,opinion\nотличный,opinion');
    await expect(findOpinionWords([few], { ...contrasts, labels })).rejects.toThrow(/single class/);
  });

  test('contrast corpora are needed, in the same language', async () => {
    await expect(findOpinionWords([few], { news: [neutral] })).rejects.toThrow(/needs --descriptions/);
    const news = [file('news.txt', 'The council met on Monday and voted for the budget.')];
    await expect(findOpinionWords([few], { ...contrasts, news })).rejects.toThrow(/not in Russian/);
  });

  test('operators are found, and no other word', async () => {
    const operators = await findOperators([rated]);
    expect(Object.fromEntries(operators.map(({ word, kind }) => [word, kind]))).toEqual({
      не: 'reverser',
      очень: 'intensifier',
    });
    expect(await findOperators([rated], { opinionWords: file('list.txt', PLAIN.join('\r\n')) })).toEqual([]);
  });
});

describe('reviews', () => {
  test.each<TrainingOptions>([
    {},
    { method: 'presence' },
    { method: 'full', ...contrasts },
    { vocabulary: 'opinion', idf: 'descriptions', ...contrasts },
    { vocabulary: 'frequent', marks: true, parts: 'vote', ...contrasts },
    { words: file('words.csv', 'word\nСкучный\nсредний\nчудесный') },
  ])('method %# classifies the same after it is saved', async (options) => {
    const model = await trainReviews([few], options);
    await saveReviewModel(model, file('model.json'));
    const [before, after] = await Promise.all(
      [model, await loadReviewModel(file('model.json'))].map((one) =>
        collect(classifyReviews([unseen], one)),
      ),
    );
    expect(after.map(({ label }) => label)).toEqual(['low', 'middle', 'high']);
    expect(after[0].probabilities?.low ?? 0).toBeCloseTo(before[0].probabilities?.low ?? 0, 3);
  });

  test('operators and n-grams read the negations that plain TFIDF cannot', async () => {
    const accuracy = async (options: TrainingOptions) =>
      (await evaluateReviews([rated], { folds: 2, cost: 1, ...options })).accuracy;
    expect(await accuracy({ method: 'tfidf' })).toBeLessThan(0.9);
    expect(await accuracy({ operators: true })).toBeGreaterThan(0.97);
    expect(await accuracy({})).toBeGreaterThan(0.97);
  });

  test('a rating outside the scale is named', async () => {
    const slip = file('slip.jsonl', jsonLines([...RATED.slice(0, 9), { ...RATED[9], rating: 11 }]));
    await expect(trainReviews([slip])).rejects.toThrow(/#10: the rating 11 is outside the scale 1 to 10/);
    await expect(trainReviews([few], { scale: [1, 5] })).rejects.toThrow(/outside the scale 1 to 5/);
    await expect(trainReviews([neutral])).rejects.toThrow(/no "rating" column/);
  });

  test('a model that is cut short, damaged or newer is refused', async () => {
    await saveReviewModel(await trainReviews([few]), file('whole.json'));
    const whole = readFileSync(file('whole.json'), 'utf8');
    const load = (text: string) => expect(loadReviewModel(file('broken.json', text))).rejects;
    await load(whole.slice(0, 500)).toThrow(/cut short/);
    await load(whole.replace('"format":1', '"format":2')).toThrow(/format is 2/);
    await load(whole.replace('"terms":[', '"terms":["extra",')).toThrow(/damaged/);
    await load('null').toThrow(/not made by/);
  });

  test('another language works from a table of lemmas', async () => {
    const lemmas = file('hr.tsv', 'loša\tloš\tADJ\nloše\tloš\tADJ\ndobra\tdobar\tADJ\ndobre\tdobar\tADJ');
    const rows = file('hr.csv', `text,rating\n${'Loša knjiga.,1\nDobra knjiga.,5\n'.repeat(6)}`);
    await saveReviewModel(await trainReviews([rows], { language: 'hr', lemmas }), file('hr.json'));
    const model = await loadReviewModel(file('hr.json'));
    const texts = [file('knjige.csv', 'text\nLoše knjige.\nDobre knjige.')];
    expect((await collect(classifyReviews(texts, model, { lemmas }))).map(({ label }) => label)).toEqual([
      'low',
      'high',
    ]);
    await expect(collect(classifyReviews(texts, model))).rejects.toThrow(/same table/);
  });

  test('the commands account for every row', async () => {
    const rows = RATED.slice(0, 90).map(({ text, rating }) => `${text};${rating},0`);
    const table = file('отзывы.csv', `\uFEFFТекст;Оценка\r\n${rows.join('\r\n')}\r\nФильм скучный!;`);
    const trained = await hustings(['reviews', 'train', table, '--out', file('films.json')]);
    expect([trained.status, trained.stderr]).toEqual([
      2,
      expect.stringContaining('The rating "" is not a number'),
    ]);

    const input = jsonLines([
      { id: '007', label: 'mine', text: 'Фильм  очень\nскучный!' },
      { id: '008', text: 'The film is very dull, and I would not watch it again.' },
    ]);
    const classified = await hustings(['reviews', 'classify', '-', '--model', file('films.json')], input);
    expect(classified.status).toBe(2);
    expect(classified.rows()).toMatchObject([
      { id: '007', input_label: 'mine', label: 'low', text: 'Фильм  очень\nскучный!' },
      { id: '008', error: { code: 'unsupported_language' } },
    ]);
  });
});
