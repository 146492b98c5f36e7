import type { Polarity } from '../labels.ts';

/** Every method gives its scores in units of its own threshold, so a row shows whether a person relabelled it. */
export function labelOfScore(score: number): Polarity {
  if (Math.abs(score) < 1) return 'neutral';
  return score > 0 ? 'positive' : 'negative';
}
