import { POLARITIES, type Polarity } from '../labels.ts';
import type { Interval } from '../stats/bootstrap.ts';
import {
  effectiveCount,
  type Linearised,
  predictionPowered,
  type Readings,
  ratioOf,
  studentQuantile,
  tuneLambda,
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
  found: Array<{ cluster: number; tones: Tones }>;
  coded: Array<{ cluster: number; tones: Tones; weight: number; predicted?: Tones }>;
}

/** A cell needs this many coded mentions, counted as if their weights were equal. */
export const FEWEST_MENTIONS = 20;
/** A pair that we did not find may stand for this part of a cell's mentions. Past it, one such row would swamp the rest. */
const HEAVIEST = 0.25;
/** How far missed mentions move a share: the root mean square on the dev sets. */
export const MISSED_SHIFT = 0.02;
/** Rare disagreements may not come up in a small sample, so the variance counts this many more. */
const UNSEEN = 0.5;
const UM = 0.5;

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

function totalsOf(items: readonly Item[], measure: Measure, clusters: number): Float64Array {
  const totals = new Float64Array(clusters);
  for (const { cluster, tones, weight = 1 } of items) totals[cluster] += weight * dot(tones, PARTS[measure]);
  return totals;
}

function read(items: readonly Item[], measure: Measure, sentences: Float64Array): Linearised {
  const whole = measure === 'mention' ? sentences : totalsOf(items, 'mention', sentences.length);
  return ratioOf(totalsOf(items, measure, sentences.length), whole);
}

/** Wilson's interval on the measure's own range, for as many trials as would give this variance. */
function estimateOf(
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

function rangeOf(measure: Measure, { aspects }: Evidence): number[] {
  return [measure === 'net' ? -1 : 0, measure === 'mention' ? aspects : 1];
}

function varianceOf({ pulls }: Linearised, clusters: number): number {
  return dot(pulls, pulls) * (clusters / Math.max(1, clusters - 1));
}

/** By our verdicts alone. The intervals leave out our errors. */
export function rawFigures(evidence: Evidence): Figures {
  const { found, sentences } = evidence;
  return byMeasure((measure) => {
    const sizes = measure === 'mention' ? sentences : totalsOf(found, 'mention', sentences.length);
    if (sum(sizes) === 0) return null;
    const [reading, clusters] = [read(found, measure, sentences), effectiveCount(sizes)];
    return estimateOf(
      reading.value,
      varianceOf(reading, clusters),
      rangeOf(measure, evidence),
      sum(sizes),
      clusters - 1,
    );
  });
}

/** What part of its weight a pair that we did not find keeps, in the shares of a cell where we found these `mentions`. */
export function dampingOf(weight: number, mentions: number): number {
  return Math.min(1, (HEAVIEST * mentions) / weight) ** 2;
}

export interface CodedFigures {
  coders: Figures;
  corrected: Figures;
  /** The weight on our verdicts in the corrected shares. */
  lambda: number;
  /** Too few pairs that we did not find were coded. There is no mention rate, and the shares' intervals allow for misses. */
  fewMisses: boolean;
}

/** Nothing, if too few mentions were coded. */
export function codedFigures(evidence: Evidence): CodedFigures | undefined {
  const { found, coded, sentences, aspects } = evidence;
  const damped = coded.map((pair) => {
    const damping = pair.predicted ? 1 : dampingOf(pair.weight, found.length);
    return { ...pair, weight: pair.weight * damping };
  });
  const weightsOf = (pairs: Evidence['coded']): number[] => pairs.map(({ weight }) => weight);
  const ours = coded.filter(({ predicted }) => predicted);
  const trials = effectiveCount(weightsOf(ours.filter(({ tones }) => sum(tones) > 0)));
  if (trials < FEWEST_MENTIONS) return undefined;
  const unfound = weightsOf(damped.filter(({ predicted }) => !predicted));
  const unreached = Math.max(0, 1 - sum(unfound) / (sum(sentences) * aspects - found.length)) || 0;
  const fewMisses = unreached > 1 / 3;
  const sampled = ours.map((pair) => ({ ...pair, tones: pair.predicted as Tones }));
  const readings = byMeasure(
    (measure): Readings => ({
      labelled: read(measure === 'mention' ? coded : damped, measure, sentences),
      sampled: read(sampled, measure, sentences),
      predicted: read(found, measure, sentences),
    }),
  );
  const clusters = effectiveCount(totalsOf(found, 'mention', sentences.length));
  const mentions = sum(totalsOf(damped, 'mention', sentences.length));
  const heft = (weights: number[]): number => Math.max(0, dot(weights, weights) / sum(weights) - 1 || 0);

  const figures = (lambdaOf: (measure: Measure) => number): Figures =>
    byMeasure((measure) => {
      if (measure === 'mention' && fewMisses) return null;
      const reading = predictionPowered(readings[measure], lambdaOf(measure));
      const span = measure === 'net' ? 2 : 1;
      const step = measure === 'mention' ? 1 / sum(sentences) : span / 2 / mentions;
      const unseen =
        step ** 2 *
        (UNSEEN * heft(weightsOf(ours)) ** 2 + UM * heft(unfound) * Math.min(heft(unfound), 0.25 * mentions));
      const missed = measure === 'mention' ? 0 : (span * MISSED_SHIFT * unreached) ** 2;
      const variance = varianceOf(reading, Math.min(clusters, trials)) + unseen + missed;
      return estimateOf(
        reading.value,
        variance,
        rangeOf(measure, evidence),
        trials,
        Math.min(clusters, trials) - 1,
      );
    });
  const lambda = tuneLambda(POLARITIES.map((polarity: Polarity) => readings[polarity]));
  const corrected = figures((measure) => (measure === 'mention' ? tuneLambda([readings.mention]) : lambda));
  return { coders: figures(() => 0), corrected, lambda, fewMisses };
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
