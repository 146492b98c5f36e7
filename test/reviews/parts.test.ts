import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { chancesOf, fitPerceptron } from '../../src/learn/perceptron.ts';
import { denseOf } from '../../src/learn/sparse.ts';
import { bagOf, type Reading } from '../../src/reviews/bags.ts';
import { gradeText, partsOf } from '../../src/reviews/classifier.ts';
import { Counts, pairTfidf } from '../../src/reviews/counts.ts';
import { crossValidate, reviewScores } from '../../src/reviews/evaluate.ts';
import { recipeOf, trainerOf } from '../../src/reviews/methods.ts';
import { isTelling } from '../../src/reviews/opinion-features.ts';
import type { MethodOptions } from '../../src/reviews/options.ts';
import { wordsOf } from '../../src/reviews/review.ts';
import { evidentScale, gradeOf, outOfTen } from '../../src/reviews/scale.ts';
import type { Resources } from '../../src/reviews/train-paper.ts';
import { reviewOf, sentenceOf } from './corpus.ts';

const NOTHING: Resources = { descriptions: new Counts(), news: new Counts(), opinionWordsIn: () => [] };
const upTo = (count: number) => Array.from({ length: count }, (_, at) => at + 1);
const simple = upTo(30).map((row) =>
  reviewOf(`${['bad', 'fair', 'good'][row % 3]} Film`, [2, 7, 10][row % 3], `film ${row % 10}`),
);
const train = (options: MethodOptions, resources = {}) =>
  trainerOf(options, { ...NOTHING, ...resources })(simple);

describe('scales', () => {
  test.each([
    [[1, 10], upTo(10), '0000001122'],
    [[1, 5], [1, 3, 3.5, 4, 4.5, 5], '001122'],
    [[0, 100], [0, 60, 70, 80, 90], '00112'],
    [[-2, 2], [-2, 0, 1, 2], '0012'],
  ] as const)('%j has the classes of the paper', (scale, ratings, grades) => {
    expect(ratings.map((rating) => gradeOf(outOfTen(rating, scale, ''))).join('')).toBe(grades);
  });

  test('one slip does not turn five stars into ten', () => {
    expect(evidentScale([...upTo(40).map((row) => 1 + (row % 5)), 7])).toEqual([1, 5]);
    expect(evidentScale(upTo(10))).toEqual([1, 10]);
    expect(evidentScale([0.2, 0.5, 1])).toEqual([0, 1]);
  });

  test('with soft borders only a 6 or an 8 may take the class above', () => {
    const soft = (rating: number, grade: number) =>
      reviewScores([reviewOf('a', rating)], [grade]).softAccuracy;
    expect([soft(6, 1), soft(8, 2), soft(8, 1)]).toEqual([1, 1, 1]);
    expect([soft(5, 1), soft(6, 2), soft(7, 2), soft(7, 0), soft(9, 1)]).toEqual([0, 0, 0, 0, 0]);
  });
});

describe('features', () => {
  const operators = new Map([
    ['not', 'reverser'],
    ['very', 'intensifier'],
  ] as const);
  const bag = (text: string, choices = {}) => {
    const reading: Reading = { kind: 'lemmas', operators, weight: 'presence', meanLength: 2, ...choices };
    return [...bagOf([sentenceOf(text)], reading)];
  };

  test('an operator joins the next word, and not across a mark', () => {
    const terms = bag('not good , very long , not very bad or not , __proto__ !').map(([term]) => term);
    expect(terms).toEqual(['-good', '+long', '-bad', 'or', 'not', '__proto__']);
    expect(bag('so , ?', { marks: true })).toEqual([
      ['so', 1],
      ['?', 1],
    ]);
  });

  test('weights follow the formulas', () => {
    expect(bag('a a a b', { weight: 'tfidf' })[0]).toEqual(['a', 3 / 4]);
    expect(bag('a a a b', { weight: 'saturated' })[0]).toEqual(['a', 3 / (3 + 0.5 + 1.5 * 2)]);
    const [first, second] = [['a a'], ['a', 'b', 'c']].map(
      (texts) => new Counts(texts.map((text) => [sentenceOf(text)])),
    );
    expect(pairTfidf('a', first, second)).toBeCloseTo(0.4 + (0.6 * 0.5 * Math.log(3.5)) / Math.log(4));
  });

  test('the opinion factor is exp(p - 0.5), with 0 for other words', () => {
    const opinionWordsIn = () => [{ word: 'good', probability: 0.9, pos: 'adjective', count: 10 }];
    const { terms, views } = train({ method: 'presence', opinionFactor: true }, { opinionWordsIn });
    const factors = ['good', 'film'].map((term) => views[0].scales[terms.get(term) ?? -1]);
    expect(factors).toEqual([Math.exp(0.4), Math.exp(-0.5)]);
  });

  test('idf comes from the corpus that is asked for', () => {
    const news = new Counts(['good', 'good', 'bad', 'x'].map((text) => [sentenceOf(text)]));
    const { terms, views } = train({ idf: 'news' }, { news });
    expect(views[0].scales[terms.get('good') ?? -1]).toBe(Math.log(4 / 2));
  });

  test.each([
    ['a b c d e f g .', true],
    ['a b c d e f g h .', false],
    ['a b c d e f g h ! )', true],
    ['a b c d e f g h ...', true],
    ['a b c d e f g Film .', true],
    ['a b c d e f Plot Film .', false],
  ])('"%s" is in the small corpus: %s', (text, isIn) =>
    expect(isTelling(sentenceOf(text), 'film')).toBe(isIn),
  );

  test('the parts of a review hold all its words, in order', () => {
    const texts = fc.array(fc.constantFrom('a', 'b', 'c', ','), {
      minLength: 1,
      maxLength: 120,
      size: 'max',
    });
    const property = fc.property(texts, (tokens) => {
      const whole = [sentenceOf(tokens.join(' '))];
      const [parts, { length }] = [partsOf(whole), wordsOf(whole)];
      expect(parts.flat(2)).toEqual(whole[0]);
      expect(parts.map((part) => wordsOf(part).length)).toEqual(
        length > 50 ? [25, length - 50, 25] : [length],
      );
    });
    fc.assert(property, { seed: 1, numRuns: 40 });
  });

  test('parts vote, or are averaged', () => {
    const text = [sentenceOf(`${'good '.repeat(60)}${'bad '.repeat(24)}bad`)];
    const grades = (['vote', 'mean'] as const).map((parts) => gradeText(text, train({ parts })).grade);
    expect(grades).toEqual([2, 1]);
  });
});

describe('training', () => {
  test('no fold learns from the items that it tests', () => {
    // Only an item's name tells its rating, so any leak would show as accuracy.
    const reviews = upTo(240).map((row) => reviewOf(`name${row % 40} Film`, row % 2 ? 10 : 1, `${row % 40}`));
    const accuracy = (rows: typeof reviews) =>
      reviewScores(rows, crossValidate(rows, trainerOf({ cost: 1 }, NOTHING))).accuracy;
    expect(accuracy(reviews)).toBeLessThanOrEqual(0.5);
    expect(accuracy(reviews.map(({ sentences, rating }) => ({ sentences, rating })))).toBe(1);
  });

  test('six reviews are enough to learn the obvious', () => {
    const model = trainerOf({}, NOTHING)(simple.slice(0, 6));
    expect(['bad', 'fair', 'good'].map((word) => gradeText([sentenceOf(word)], model).grade)).toEqual([
      0, 1, 2,
    ]);
  });

  test('a single class and an empty vocabulary are named', () => {
    expect(() => trainerOf({}, NOTHING)(simple.filter(({ rating }) => rating === 7))).toThrow(/single class/);
    expect(() => train({ method: 'tfidf' }, { words: new Set(['absent']) })).toThrow(/vocabulary is empty/);
  });

  test("the paper's choices lie over a preset, and never silently under our method", () => {
    expect(recipeOf({})).toBeUndefined();
    expect(recipeOf({ marks: true })).toMatchObject({ weight: 'tfidf', marks: true });
    expect(recipeOf({ method: 'full', operators: false })).toMatchObject({ idf: 'news', operators: false });
    expect(() => recipeOf({ method: 'best', weight: 'presence' })).toThrow(/not with best/);
  });

  test('the small net learns what no line can', () => {
    const corners = denseOf([
      [-1, -1],
      [-1, 1],
      [1, -1],
      [1, 1],
    ]);
    const net = fitPerceptron(corners, [0, 1, 1, 0], { units: 4, penalty: 0.01, rowWeights: [5, 5, 5, 5] });
    expect(chancesOf(net, corners).map((chance) => Math.round(chance * 5) / 5)).toEqual([0, 1, 1, 0]);
  });
});
