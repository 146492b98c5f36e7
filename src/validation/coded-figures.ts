import { POLARITIES } from '../labels.ts';
import { effectiveCount, predictionPowered, type Readings, tuneLambda } from '../stats/prediction-powered.ts';
import { dot, sum } from '../stats/vectors.ts';
import {
  byMeasure,
  type Estimate,
  type Evidence,
  estimateOf,
  type Figures,
  type Measure,
  rangeOf,
  readingOf,
  totalsOf,
  varianceOf,
} from './figures.ts';
import type { Tones } from './weights.ts';

/**
 * A cell needs this many of our findings coded, counted as if their weights were equal. The count is the one that the
 * chances lead to expect, as the cells that passed by a lucky draw would overstate their mention rates.
 */
export const FEWEST_MENTIONS = 20;
/** How far missed mentions move the positive and the negative share: the root mean square on the dev sets. */
export const MISSED_SHIFT = 0.025;
/** On those sets, we miss this many mentions for each that we find. */
export const MISSES = 0.2;
/** A pair that we did not find may stand for this part of a cell's mentions. Past it, one such row would swamp the rest. */
const HEAVIEST = 0.1;
/** With more of those pairs' weight lost, each coded one stands for over a fifth of the mentions: no mention rate rests on that. */
const MOST_UNREACHED = 0.75;
/** A small sample may show no error of a rare kind, so the variance counts this part of one more. */
const UNSEEN = 0.3;

/** Why a cell has raw figures only: too few coded rows, or a part of it from which none came back. */
export type NoFigure = 'too_few_rows' | 'part_not_coded';

interface CodedFigures {
  coders: Figures;
  corrected: Figures;
  lambda: number;
  fewMisses: boolean;
}

type Pairs = Evidence['coded'];

/** What part of its weight a pair that we did not find keeps, in the shares of a cell where we found these `mentions`. */
export function dampingOf(weight: number, mentions: number): number {
  return Math.min(1, (HEAVIEST * mentions) / weight) ** 2;
}

function weightsOf(pairs: Pairs): number[] {
  return pairs.map(({ weight }) => weight);
}

function mentionsAmong(pairs: Pairs): Pairs {
  return pairs.filter(({ tones }) => sum(tones) > 0);
}

/** How many uncoded pairs stand behind the coded one that stands for a typical pair. */
function heftOf(pairs: Pairs): number {
  const weights = weightsOf(pairs);
  return dot(weights, weights) / sum(weights) - 1 || 0;
}

/** From 0 to 1: how much of the usual allowance for misses to make. It falls if far fewer came up than usually would. */
export function cautionOf({ found, coded, sentences, aspects }: Evidence): number {
  const unfound = coded.filter(({ predicted }) => !predicted);
  const usual = (unfound.length * MISSES * found.length) / (sum(sentences) * aspects - found.length || 1);
  return Math.min(1, (mentionsAmong(unfound).length + 2) / (usual + 2));
}

/** The coders-only and the corrected figures. Else, why there are none. `caution` is that of the whole archive. */
export function codedFigures(evidence: Evidence, caution: number): CodedFigures | NoFigure {
  const { found, coded, sentences, aspects } = evidence;
  const ours = coded.filter(({ predicted }) => predicted);
  const trials = effectiveCount(weightsOf(mentionsAmong(ours)));
  const reached = found.filter(({ chance }) => chance > 0);
  const expected = reached.length ** 2 / sum(reached.map(({ chance }) => 1 / chance));
  if (!(Math.round(expected) >= FEWEST_MENTIONS && trials >= FEWEST_MENTIONS / 3)) return 'too_few_rows';
  if (reached.length < found.length) return 'part_not_coded';
  const unfound = coded
    .filter(({ predicted }) => !predicted)
    .map((pair) => ({ ...pair, weight: pair.weight * dampingOf(pair.weight, found.length) }));
  const unfoundPairs = sum(sentences) * aspects - found.length;
  const unreached = unfoundPairs > 0 ? Math.max(0, 1 - sum(weightsOf(unfound)) / unfoundPairs) : 0;
  const fewMisses = unreached > MOST_UNREACHED;

  const damped = [...ours, ...mentionsAmong(unfound)];
  const [sampled, everything] = [ours, found].map((pairs) =>
    pairs.map((pair) => ({ ...pair, tones: pair.predicted as Tones })),
  );
  const readings = byMeasure(
    (measure): Readings => ({
      labelled: readingOf(measure === 'mention' ? coded : damped, measure, sentences),
      sampled: readingOf(sampled, measure, sentences),
      predicted: readingOf(everything, measure, sentences),
    }),
  );
  const clusters = Math.min(trials, effectiveCount(totalsOf(found, 'mention', sentences.length)));
  const mentions = sum(weightsOf(mentionsAmong(damped)));
  const unseenSlips = UNSEEN * (heftOf(ours) / 2) ** 2;
  const oneMiss = heftOf(coded.filter(({ predicted }) => !predicted));
  const missedShift = Math.min(
    MISSED_SHIFT,
    Math.hypot(MISSED_SHIFT * unreached, (Math.sqrt(UNSEEN) * oneMiss) / mentions / 2),
  );
  // Tuning λ on the same rows uses up a degree of freedom.
  const varianceWith = (measure: Measure, lambda: number): number =>
    varianceOf(predictionPowered(readings[measure], lambda), clusters) * (lambda > 0 ? 1 + 1 / clusters : 1);

  const mentionRate = (lambda: number): Estimate => {
    const reading = predictionPowered(readings.mention, lambda);
    const within = (unseen: number): Estimate =>
      estimateOf(
        reading.value,
        varianceWith('mention', lambda) + unseen / sum(sentences) ** 2,
        rangeOf('mention', evidence),
        trials,
        clusters - 1,
      );
    // A count of few misses is skewed, so the upper end allows for a whole one more.
    return { ...within(unseenSlips), high: within(unseenSlips + caution * oneMiss ** 2).high };
  };
  const figures = (lambda: number, mentionLambda: number): Figures => {
    // A rare share may be corrected to below 0. The others then give way, so that the three add up.
    const kept = POLARITIES.map((polarity) =>
      Math.max(0, predictionPowered(readings[polarity], lambda).value),
    );
    const [positive, neutral, negative] = kept.map((value) => value / sum(kept));
    const values = { positive, neutral, negative, net: positive - negative };
    return byMeasure((measure: Measure) => {
      if (measure === 'mention') return fewMisses ? null : mentionRate(mentionLambda);
      const unseen = unseenSlips / mentions ** 2 + caution * missedShift ** 2;
      const variance = varianceWith(measure, lambda) + unseen * (measure === 'net' ? 4 : 1);
      // However alike a few documents happen to be, a share is known no better than from all its mentions.
      const least =
        measure === 'net' ? positive + negative - values.net ** 2 : values[measure] * (1 - values[measure]);
      return estimateOf(
        values[measure],
        Math.max(variance, least / mentions),
        rangeOf(measure, evidence),
        trials,
        clusters - 1,
      );
    });
  };
  const lambdaFor = (measures: readonly Measure[]): number => {
    const tuned = tuneLambda(measures.map((measure) => readings[measure]));
    const [together, alone] = [tuned, 0].map((lambda) =>
      sum(measures.map((measure) => varianceWith(measure, lambda))),
    );
    return together < alone ? tuned : 0;
  };
  const lambda = lambdaFor(POLARITIES);
  return {
    coders: figures(0, 0),
    corrected: figures(lambda, lambdaFor(['mention'])),
    lambda,
    fewMisses,
  };
}
