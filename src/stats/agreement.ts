import { dot, sum } from './vectors.ts';

/** Each coder's category for one item, counted from 0, or `GAP`. */
export type Pattern = readonly number[];
export const GAP = -1;

/** Distinct patterns, and how many items have each. A coefficient of them is NaN where it is undefined. */
export interface Ratings {
  patterns: readonly Pattern[];
  counts: ArrayLike<number>;
  categories: number;
}

/** How much it weighs that two coders chose these categories. */
export type Distance = (a: number, b: number) => number;

const nominal: Distance = (a, b) => Number(a !== b);

/** The mean distance between an item of one set and an item of another, times their sizes. */
function crossDistance(first: Float64Array, second: Float64Array, distance: Distance): number {
  if (distance === nominal) return sum(first) * sum(second) - dot(first, second);
  let total = 0;
  for (let a = 0; a < first.length; a++)
    for (let b = 0; first[a] > 0 && b < second.length; b++) total += first[a] * second[b] * distance(a, b);
  return total;
}

/** The mean distance between two coders on the items that both rated, and what chance would make it. */
function disagreementOf(
  ratings: Ratings,
  [one, other]: readonly number[],
  distance: Distance,
): { observed: number; expected: number } {
  const [first, second] = [new Float64Array(ratings.categories), new Float64Array(ratings.categories)];
  let observed = 0;
  for (const [at, pattern] of ratings.patterns.entries()) {
    const [a, b, count] = [pattern[one], pattern[other], ratings.counts[at]];
    if (a === GAP || b === GAP) continue;
    first[a] += count;
    second[b] += count;
    observed += count * distance(a, b);
  }
  const items = sum(first);
  return { observed: observed / items, expected: crossDistance(first, second, distance) / items ** 2 };
}

/** The share of items on which two coders agree. */
export function percentAgreement(ratings: Ratings, coders: readonly number[]): number {
  return 1 - disagreementOf(ratings, coders, nominal).observed;
}

export function cohenKappa(ratings: Ratings, coders: readonly number[], distance = nominal): number {
  const { observed, expected } = disagreementOf(ratings, coders, distance);
  return 1 - observed / expected;
}

/** The items that at least `fewest` of the coders rated, and how often each category was chosen in them. */
function poolOf(
  ratings: Ratings,
  coders: readonly number[],
  fewest: number,
): { items: Array<{ values: number[]; count: number }>; totals: Float64Array } {
  const items = ratings.patterns
    .map((pattern, at) => ({
      values: coders.map((coder) => pattern[coder]).filter((value) => value !== GAP),
      count: ratings.counts[at],
    }))
    .filter(({ values }) => values.length >= fewest);
  const totals = new Float64Array(ratings.categories);
  for (const { values, count } of items) for (const value of values) totals[value] += count;
  return { items, totals };
}

function withinDistance({ items }: ReturnType<typeof poolOf>, distance: Distance): number {
  let total = 0;
  for (const { values, count } of items)
    for (const a of values) for (const b of values) total += (count * distance(a, b)) / (values.length - 1);
  return total;
}

/** On the items that have `raters` ratings, which is to be the most that any has. */
export function fleissKappa(ratings: Ratings, coders: readonly number[], raters: number): number {
  const pool = poolOf(ratings, coders, Math.max(2, raters));
  return (
    1 - (withinDistance(pool, nominal) * sum(pool.totals)) / crossDistance(pool.totals, pool.totals, nominal)
  );
}

/** Krippendorff's α, on the items that two or more rated. */
export function krippendorffAlpha(
  ratings: Ratings,
  coders: readonly number[],
  level: 'nominal' | 'ordinal',
): number {
  const pool = poolOf(ratings, coders, 2);
  let below = 0;
  const ranks = pool.totals.map((count) => {
    below += count;
    return below - count / 2;
  });
  const distance: Distance = level === 'nominal' ? nominal : (a, b) => (ranks[a] - ranks[b]) ** 2;
  return (
    1 - (withinDistance(pool, distance) * (below - 1)) / crossDistance(pool.totals, pool.totals, distance)
  );
}
