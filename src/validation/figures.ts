import { POLARITIES } from '../labels.ts';
import type { Interval } from '../stats/bootstrap.ts';
import {
  effectiveCount,
  type Linearised,
  ratioOf,
  studentQuantile,
  wilson,
} from '../stats/prediction-powered.ts';
import { dot, sum } from '../stats/vectors.ts';
import type { Tones } from './weights.ts';

/** `mention` is mentions a sentence. The shares are of mentions, and `net` is positive less negative. */
export const MEASURES = ['mention', ...POLARITIES, 'net'] as const;
export type Measure = (typeof MEASURES)[number];

/** With its 95% interval. */
export interface Estimate extends Interval {
  value: number;
}

/** Null where there is no figure. */
export type Figures = Record<Measure, Estimate | null>;

/** What we and the coders saw of some aspects in some sentences. Clusters are numbered from 0. */
export interface Evidence {
  /** In each cluster. */
  sentences: Float64Array;
  aspects: number;
  /** Each with its label's `tones`, its probabilities, and its chance of being coded. */
  found: Array<{ cluster: number; tones: Tones; predicted: Tones; chance: number }>;
  coded: Array<{ cluster: number; tones: Tones; weight: number; predicted?: Tones }>;
}

const PARTS: Record<Measure, Tones> = {
  mention: [1, 1, 1],
  positive: [1, 0, 0],
  neutral: [0, 1, 0],
  negative: [0, 0, 1],
  net: [1, 0, -1],
};

export function byMeasure<T>(make: (measure: Measure) => T): Record<Measure, T> {
  return Object.fromEntries(MEASURES.map((measure) => [measure, make(measure)])) as Record<Measure, T>;
}

type Item = { cluster: number; tones: Tones; weight?: number };

export function totalsOf(items: readonly Item[], measure: Measure, clusters: number): Float64Array {
  const totals = new Float64Array(clusters);
  for (const { cluster, tones, weight = 1 } of items) totals[cluster] += weight * dot(tones, PARTS[measure]);
  return totals;
}

export function readingOf(items: readonly Item[], measure: Measure, sentences: Float64Array): Linearised {
  const whole = measure === 'mention' ? sentences : totalsOf(items, 'mention', sentences.length);
  return ratioOf(totalsOf(items, measure, sentences.length), whole);
}

/** Wilson's interval on the measure's own range, for as many trials as would give this variance. */
export function estimateOf(
  value: number,
  variance: number,
  [least, most]: number[],
  trials: number,
  freedom: number,
): Estimate {
  const span = most - least;
  const share = Math.min(1, Math.max(0, (value - least) / span));
  const size = (share * (1 - share) * span ** 2) / variance;
  const { low, high } = wilson(share, size > 0 && size < 1e12 ? size : trials, studentQuantile(freedom));
  return { value: least + span * share, low: least + span * low, high: least + span * high };
}

export function rangeOf(measure: Measure, { aspects }: Evidence): number[] {
  return [measure === 'net' ? -1 : 0, measure === 'mention' ? aspects : 1];
}

export function varianceOf({ pulls }: Linearised, clusters: number): number {
  return dot(pulls, pulls) * (clusters / Math.max(1, clusters - 1));
}

/** By our verdicts alone. The intervals leave out our errors. */
export function rawFigures(evidence: Evidence): Figures {
  const { found, sentences } = evidence;
  return byMeasure((measure) => {
    const sizes = measure === 'mention' ? sentences : totalsOf(found, 'mention', sentences.length);
    if (sum(sizes) === 0) return null;
    const [reading, clusters] = [readingOf(found, measure, sentences), effectiveCount(sizes)];
    return estimateOf(
      reading.value,
      varianceOf(reading, clusters),
      rangeOf(measure, evidence),
      sum(sizes),
      clusters - 1,
    );
  });
}

/** Of two independent estimates, by Newcombe's rule. */
export function differenceOf(a: Figures | null, b: Figures | null): Figures {
  return byMeasure((measure) => {
    const [first, second] = [a?.[measure], b?.[measure]];
    if (!first || !second) return null;
    const value = first.value - second.value;
    return {
      value,
      low: value - Math.hypot(first.value - first.low, second.high - second.value),
      high: value + Math.hypot(first.high - first.value, second.value - second.low),
    };
  });
}
