import { POLARITIES, type Polarity } from '../labels.ts';
import { sum } from '../stats/vectors.ts';
import { resample, varianceOf } from './resample.ts';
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
  #resampled?: Float32Array;

  constructor(readonly counts: Counts) {
    this.total = sum(counts.values());
    this.units = this.total && this.total ** 2 / sum([...counts.values()].map((count) => count ** 2));
  }

  get resampled(): Float32Array {
    this.#resampled ??= resample(this.counts);
    return this.#resampled;
  }

  /**
   * What these rows are worth, if clustering multiplies the variance by `effect`: from one row a unit up to all.
   * That estimate is itself unsure when it rests on few `units`.
   */
  worth(effect: () => number, units = this.units): number {
    if (this.units >= this.total || this.counts.size === 1) return this.units;
    const penalty = Math.min(1, (student(this.total - 1) / student(units - 1)) ** 2);
    return Math.max(this.units, (this.total * penalty) / Math.max(1, effect()));
  }
}

/** The 97.5% point of Student's t, by its series. */
function student(freedom: number): number {
  const step = 1 / Math.max(1, freedom);
  return Z + step * (2.3723 + step * (2.8225 + step * (2.5559 + step * 1.5895)));
}

/** Wilson's interval for a share of `size` independent rows. */
export function shareOf(value: number, size: number): Estimate {
  const middle = (value * size + Z ** 2 / 2) / (size + Z ** 2);
  const margin = (Z * Math.sqrt(size * value * (1 - value) + Z ** 2 / 4)) / (size + Z ** 2);
  return around(value, middle, margin, 0);
}

/** Bonett and Price's interval for the difference of two shares of the same rows. */
function differenceOf(positive: number, negative: number, size: number): Estimate {
  const [more, less] = [positive, negative].map((share) => (share * size + 1) / (size + 2));
  const margin = Z * Math.sqrt((more + less - (more - less) ** 2) / (size + 2));
  return around(positive - negative, more - less, margin, -1);
}

function around(value: number, middle: number, margin: number, least: number): Estimate {
  const [low, high] = [Math.min(value, middle - margin), Math.max(value, middle + margin)];
  return { value, low: Math.max(least, low), high: Math.min(1, high) };
}

/** The share that `part` is of `whole`. */
export function rateOf(part: Rows, whole: Rows): Estimate {
  const value = part.total / whole.total;
  if (value === 1) return shareOf(value, whole.units);
  const effect = (): number =>
    value && (varianceOf(whole.resampled, part.resampled) * whole.total) / (value * (1 - value));
  return shareOf(value, whole.worth(effect, whole.units));
}

/** Rows that all agree show nothing of how they cluster, so then each unit is worth one row. */
export function toneOf(byLabel: Record<Polarity, Counts>): Figures['tone'] {
  const parts = POLARITIES.map((label) => new Rows(byLabel[label]));
  const merged: Counts = new Map();
  for (const { counts } of parts)
    for (const [unit, count] of counts) merged.set(unit, (merged.get(unit) ?? 0) + count);
  const whole = new Rows(merged);
  if (whole.total === 0) return null;
  const shares = parts.map(({ total }) => total / whole.total);
  const effectOf = (spread: number, part: Rows, less?: Rows): number =>
    spread > 1e-12
      ? (varianceOf(whole.resampled, part.resampled, less?.resampled) * whole.total) / spread
      : Infinity;
  const [positive, , negative] = shares;
  const effect = (at: number): number => {
    // A label that does not occur is taken to cluster as the commonest does.
    const label = shares[at] > 0 ? at : shares.indexOf(Math.max(...shares));
    return effectOf(shares[label] * (1 - shares[label]), parts[label]);
  };
  const net = (): number => effectOf(positive + negative - (positive - negative) ** 2, parts[0], parts[2]);
  const estimates = shares.map((share, at) =>
    shareOf(
      share,
      whole.worth(() => effect(at)),
    ),
  );
  return {
    positive: estimates[0],
    neutral: estimates[1],
    negative: estimates[2],
    net: differenceOf(positive, negative, whole.worth(net)),
  };
}
