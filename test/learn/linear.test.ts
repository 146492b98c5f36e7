import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { groupFolds, stratifiedFolds } from '../../src/learn/folds.ts';
import { predict, scoresOf } from '../../src/learn/linear.ts';
import { fitLogistic } from '../../src/learn/logistic.ts';
import { minimize } from '../../src/learn/minimize.ts';
import { denseOf, sparseOf, takeRows } from '../../src/learn/sparse.ts';
import { fitSvm } from '../../src/learn/svm.ts';
import { seededRandom } from '../../src/stats/random.ts';
import { dot, softmax, sum } from '../../src/stats/vectors.ts';

const random = seededRandom(3);
const labels = Array.from({ length: 90 }, (_, row) => row % 3);
const points = labels.map((label) => [0, 1, 2, 3].map((at) => Number(at === label) + 2 * random() - 1));
const matrix = denseOf(points);

describe.each([
  ['the SVM', fitSvm],
  ['logistic regression', fitLogistic],
])('%s', (_, learn) => {
  test('tells three classes apart', () => {
    const corners = denseOf([0, 1, 2].map((label) => [0, 1, 2, 3].map((at) => Number(at === label))));
    expect(predict(learn(matrix, labels), corners)).toEqual([0, 1, 2]);
  });

  test('never predicts a class that it has not seen', () => {
    const gapped = labels.map((label) => (label === 1 ? 2 : label));
    expect(new Set(predict(learn(matrix, gapped, { classes: 4 }), matrix))).toEqual(new Set([0, 2]));
  });

  test('repeats itself', () => expect(learn(matrix, labels)).toEqual(learn(matrix, labels)));

  test('refuses a single class, and rows without features', () => {
    expect(() => learn(takeRows(matrix, [0, 3]), [0, 0])).toThrow(/single class/);
    expect(() => learn(sparseOf([new Map(), new Map()], 5), [0, 1])).toThrow(/no features/);
  });
});

test.each([2, 3])(
  'the SVM comes within a hundredth of the least squared hinge loss, for %i classes',
  (classes) => {
    const [cost, given] = [0.5, labels.map((label) => label % classes)];
    const { weights, biases } = fitSvm(matrix, given, { cost });
    for (const [wanted, bias] of biases.entries()) {
      const loss = (plane: Float64Array, slope = new Float64Array(plane.length)): number => {
        slope.set(plane);
        const gaps = points.map((point, row) => {
          const signed = [...point, 1].map((value) => (given[row] === wanted ? value : -value));
          const gap = Math.max(0, 1 - dot(signed, plane));
          for (const [at, value] of signed.entries()) slope[at] -= 2 * cost * gap * value;
          return gap;
        });
        return dot(plane, plane) / 2 + cost * dot(gaps, gaps);
      };
      const least = loss(minimize(loss, new Float64Array(5), 200));
      expect(loss(Float64Array.of(...weights[wanted], bias)) / least).toBeLessThan(1.01);
    }
  },
);

test('logistic regression reaches the optimum, with row weights, offsets and a penalty for each column', () => {
  const rowWeights = labels.map(() => 2 * random());
  const offsets = labels.map(() => [random(), 0, -random()]);
  const penalty = [0.5, 1, 2, 30];
  const model = fitLogistic(matrix, labels, { rowWeights, offsets, penalty, biasPenalty: 3 });
  for (const [wanted, weights] of model.weights.entries()) {
    const pulls = scoresOf(model, matrix).map((scores, row) => {
      const chance = softmax(scores.map((score, at) => score + offsets[row][at]))[wanted];
      return rowWeights[row] * (Number(labels[row] === wanted) - chance);
    });
    expect(3 * model.biases[wanted]).toBeCloseTo(sum(pulls), 2);
    for (const [at, weight] of weights.entries()) {
      expect(penalty[at] * weight).toBeCloseTo(sum(pulls.map((pull, row) => pull * points[row][at])), 2);
    }
  }
});

test('an infinite penalty holds the biases at zero', () => {
  expect(fitLogistic(matrix, labels, { biasPenalty: Infinity }).biases.map(Math.abs)).toEqual([0, 0, 0]);
});

test('folds test each row once, spread labels evenly and keep groups whole', () => {
  const keys = fc.array(fc.nat(9), { maxLength: 60 }).map((drawn) => [0, 1, 2, 3, 4, ...drawn]);
  const property = fc.property(keys, fc.integer({ min: 2, max: 5 }), fc.nat(), (keys, count, seed) => {
    const [even, whole] = [stratifiedFolds(keys, count, seed), groupFolds(keys, count, seed)];
    const sorted = (rows: number[]) => rows.sort((a, b) => a - b);
    for (const folds of [even, whole]) {
      expect(sorted(folds.flatMap(({ test }) => test))).toEqual([...keys.keys()]);
      for (const { train, test } of folds) expect(sorted([...train, ...test])).toEqual([...keys.keys()]);
    }
    const zeros = even.map(({ test }) => test.filter((row) => keys[row] === 0).length);
    expect(Math.max(...zeros) - Math.min(...zeros)).toBeLessThanOrEqual(1);
    for (const { train, test } of whole) {
      expect(test).not.toEqual([]);
      expect(train.filter((row) => test.some((other) => keys[other] === keys[row]))).toEqual([]);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 40 });
});

test('more folds than groups is an error', () => {
  expect(() => groupFolds(['a', 'a', 'b'], 3)).toThrow(/3 folds need 3 groups/);
});
