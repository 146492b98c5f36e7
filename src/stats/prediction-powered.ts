import type { Interval } from './bootstrap.ts';
import { dot, sum } from './vectors.ts';

/** A statistic, and how far each cluster pulls it. The squares of the pulls add up to its variance. */
export interface Linearised {
  value: number;
  pulls: Float64Array;
}

/** One quantity, three times over the same clusters. */
export interface Readings {
  /** By the true labels of a weighted sample. */
  labelled: Linearised;
  /** By the predictions for that sample. */
  sampled: Linearised;
  /** By the predictions for everything. */
  predicted: Linearised;
}

/** The ratio of two totals, from each cluster's part in them. */
export function ratioOf(numerators: Float64Array, denominators: Float64Array): Linearised {
  const total = sum(denominators);
  const value = sum(numerators) / total;
  return { value, pulls: numerators.map((part, at) => (part - value * denominators[at]) / total) };
}

function less(a: Linearised, b: Linearised, times = 1): Linearised {
  return { value: a.value - times * b.value, pulls: a.pulls.map((pull, at) => pull - times * b.pulls[at]) };
}

/**
 * Prediction-powered inference (Angelopoulos, Duchi and Zrnic 2023): λ times the mean prediction, plus the
 * sample's mean of the label less λ times the prediction.
 */
export function predictionPowered({ labelled, sampled, predicted }: Readings, lambda: number): Linearised {
  return less(labelled, less(sampled, predicted), lambda);
}

/**
 * The one λ that leaves these quantities the least variance in all, so that shares still add up. It may pass 1, as
 * probabilities can be less sure than they should be.
 */
export function tuneLambda(quantities: readonly Readings[]): number {
  let [covariance, variance] = [0, 0];
  for (const { labelled, sampled, predicted } of quantities) {
    const { pulls } = less(sampled, predicted);
    covariance += dot(labelled.pulls, pulls);
    variance += dot(pulls, pulls);
  }
  return variance > 1e-18 ? Math.min(2, Math.max(0, covariance / variance)) : 0;
}

/** Student's 97.5% point, by the Cornish–Fisher series: within 1% from three degrees of freedom. */
export function studentQuantile(freedom: number): number {
  const step = 1 / Math.max(freedom, 1);
  return 1.959964 + step * (2.372272 + step * (2.822499 + step * (2.55585 + step * 1.589534)));
}

/** Wilson's interval for a share that is known as well as from `size` independent trials. */
export function wilson(share: number, size: number, quantile: number): Interval {
  const added = quantile ** 2 / size;
  const reach = Math.sqrt(added * share * (1 - share) + added ** 2 / 4);
  const [low, high] = [-reach, reach].map((side) => (share + added / 2 + side) / (1 + added));
  return { low: Math.max(0, Math.min(low, share)), high: Math.min(1, Math.max(high, share)) };
}

/** Kish's effective number of items that have these weights. */
export function effectiveCount(weights: ArrayLike<number> & Iterable<number>): number {
  return sum(weights) ** 2 / dot(weights, weights) || 0;
}
