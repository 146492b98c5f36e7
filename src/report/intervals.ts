import { studentQuantile, wilson } from '../stats/prediction-powered.ts';
import { dot } from '../stats/vectors.ts';
import { resample, sumOf, varianceOf } from './resample.ts';
import type { Estimate, Figures } from './types.ts';

/*
 * A percentile interval has no width where all the rows agree, and is too narrow with a dozen documents. So the
 * bootstrap gives only the variance. That says how many independent rows a cell is worth, and the interval is
 * the one for so many rows, as in surveys (Korn and Graubard, 1998).
 */

const Z = 1.959964;

/** How many rows each document, passage or bundle has. */
export type Counts = Map<number, number>;

export class Rows {
  readonly total: number;
  /** How many units of one size would be as informative. */
  readonly units: number;
  #resampled?: Int32Array;

  constructor(
    readonly counts: Counts,
    /** Those that these rows are the sum of. */
    readonly parts?: Rows[],
  ) {
    let [total, squares] = [0, 0];
    for (const count of counts.values()) {
      total += count;
      squares += count ** 2;
    }
    this.total = total;
    this.units = total && total ** 2 / squares;
  }

  static together(parts: Counts[]): Rows {
    const counts: Counts = new Map();
    for (const part of parts)
      for (const [unit, count] of part) counts.set(unit, (counts.get(unit) ?? 0) + count);
    return new Rows(
      counts,
      parts.map((part) => new Rows(part)),
    );
  }

  get resampled(): Int32Array {
    this.#resampled ??= this.parts ? sumOf(this.parts.map((part) => part.resampled)) : resample(this.counts);
    return this.#resampled;
  }

  /**
   * What these rows are worth if clustering multiplies the variance by `effect`: from one row a unit up to all.
   * With few units the bootstrap's variance is too small, and is itself unsure.
   */
  worth(effect: () => number): number {
    const { total, units } = this;
    if (units >= total || units === 1) return units;
    const penalty = ((studentQuantile(total - 1) / studentQuantile(units - 1)) * (1 - 1 / units)) ** 2;
    return Math.max(units, (total * penalty) / Math.max(1, effect()));
  }
}

/** Wilson's interval for a share of `size` independent rows. */
export function shareOf(value: number, size: number): Estimate {
  return { value, ...wilson(value, size, Z) };
}

/** Bonett and Price's interval for the difference of two shares of the same rows. */
function differenceOf(positive: number, negative: number, size: number): Estimate {
  const [more, less] = [positive, negative].map((share) => (share * size + 1) / (size + 2));
  const margin = Z * Math.sqrt((more + less - (more - less) ** 2) / (size + 2));
  const value = positive - negative;
  const [low, high] = [Math.min(value, more - less - margin), Math.max(value, more - less + margin)];
  return { value, low: Math.max(-1, low), high: Math.min(1, high) };
}

/** The share that `part` is of `whole`. */
export function rateOf(part: Rows, whole: Rows): Estimate {
  const value = part.total / whole.total;
  if (value === 1) return shareOf(value, whole.units);
  const effect = (): number =>
    value && (varianceOf(whole.resampled, part.resampled) * whole.total) / (value * (1 - value));
  return shareOf(value, whole.worth(effect));
}

/** The `mentions` are the sum of the three labels'. If all agree, each unit is worth one row. */
export function toneOf(mentions: Rows): Figures['tone'] {
  const { total, parts = [] } = mentions;
  if (total === 0) return null;
  const shares = parts.map((part) => part.total / total);
  const [positive, , negative] = shares;
  const effectOf = (spread: number, part: Rows, less?: Rows): number =>
    spread > 1e-12
      ? (varianceOf(mentions.resampled, part.resampled, less?.resampled) * total) / spread
      : Infinity;
  let effects: number[] | undefined;
  const [positives, neutrals, negatives] = shares.map((share, at) => {
    const size = mentions.worth(() => {
      effects ??= shares.map((one, label) => one && effectOf(one * (1 - one), parts[label]));
      // A label that happens to be scarce hides how it clusters, so it takes no less than the labels' mean effect.
      return Math.max(effects[at], dot(shares, effects));
    });
    return shareOf(share, size);
  });
  const netSize = mentions.worth(() =>
    effectOf(positive + negative - (positive - negative) ** 2, parts[0], parts[2]),
  );
  return {
    positive: positives,
    neutral: neutrals,
    negative: negatives,
    net: differenceOf(positive, negative, netSize),
  };
}
