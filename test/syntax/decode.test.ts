import fc from 'fast-check';
import { expect, test } from 'vitest';
import { decodeTree } from '../../src/syntax/decode.ts';

function matrices(longest: number, score: fc.Arbitrary<number>): fc.Arbitrary<[number[], number]> {
  return fc
    .integer({ min: 1, max: longest })
    .chain((count) =>
      fc.tuple(fc.array(score, { minLength: count ** 2, maxLength: count ** 2 }), fc.constant(count)),
    );
}

function ancestorsOf(heads: readonly number[], token: number): number[] {
  const chain = [token];
  while (chain[0] >= 0 && chain.length <= heads.length) chain.unshift(heads[chain[0]]);
  return chain;
}

function isProjectiveTree(heads: readonly number[]): boolean {
  const chains = heads.map((_, token) => ancestorsOf(heads, token));
  const governsAllBetween = (head: number, token: number): boolean =>
    chains.slice(Math.min(head, token) + 1, Math.max(head, token)).every((chain) => chain.includes(head));
  return (
    heads.filter((head) => head < 0).length === 1 &&
    chains.every(([top]) => top < 0) &&
    heads.every(governsAllBetween)
  );
}

function allHeads(count: number, length = count): number[][] {
  if (length === 0) return [[]];
  return allHeads(count, length - 1).flatMap((heads) =>
    Array.from({ length: count + 1 }, (_, head) => [...heads, head - 1]),
  );
}

test('any scores, even infinite or not numbers, give a tree with one root', () => {
  const score = fc.oneof(fc.float(), fc.constantFrom(0, Number.NaN, Infinity, -Infinity));
  const property = fc.property(matrices(20, score), ([scores, count]) => {
    const heads = decodeTree(scores, count);
    expect(heads).toHaveLength(count);
    expect(isProjectiveTree(heads)).toBe(true);
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test('no tree scores higher than the one found', () => {
  const trees = [0, 1, 2, 3, 4, 5].map((count) => allHeads(count).filter(isProjectiveTree));
  const property = fc.property(matrices(5, fc.integer({ min: -50, max: 50 })), ([scores, count]) => {
    const total = (heads: number[]): number =>
      heads.reduce((sum, head, token) => sum + scores[token * count + (head < 0 ? token : head)], 0);
    expect(total(decodeTree(scores, count))).toBe(Math.max(...trees[count].map(total)));
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test('no words give no tree', () => {
  expect(decodeTree([], 0)).toEqual([]);
});
