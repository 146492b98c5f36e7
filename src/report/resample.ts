import { seededRandom } from '../stats/random.ts';

/** Enough for a variance, which needs fewer than a percentile does. */
const RESAMPLES = 500;
/** More documents than this are dealt at random into this many bundles, and a bundle is resampled whole. */
export const MOST_UNITS = 1000;

const weights: Int32Array[] = [];

/** How often a unit is drawn in each resample. In a Poisson bootstrap that does not depend on the other units. */
function weightsOf(unit: number): Int32Array {
  if (!weights[unit]) {
    const random = seededRandom(Math.imul(unit + 1, 0x2c1b3c6d));
    weights[unit] = Int32Array.from({ length: RESAMPLES }, () => {
      let draws = 0;
      for (let product = random(); product > 1 / Math.E; product *= random()) draws++;
      return draws;
    });
  }
  return weights[unit];
}

/** The total of the units' counts, in each resample. */
export function resample(counts: ReadonlyMap<number, number>): Int32Array {
  const totals = new Int32Array(RESAMPLES);
  for (const [unit, count] of counts) {
    const drawn = weightsOf(unit);
    for (let at = 0; at < RESAMPLES; at++) totals[at] += count * drawn[at];
  }
  return totals;
}

export function sumOf(parts: readonly Int32Array[]): Int32Array {
  const totals = new Int32Array(RESAMPLES);
  for (const part of parts) for (let at = 0; at < RESAMPLES; at++) totals[at] += part[at];
  return totals;
}

/** The variance over the resamples of `part` less `less`, as a share of `whole`. */
export function varianceOf(whole: Int32Array, part: Int32Array, less?: Int32Array): number {
  let [count, total, squares] = [0, 0, 0];
  for (let at = 0; at < RESAMPLES; at++) {
    if (whole[at] === 0) continue;
    const share = (less ? part[at] - less[at] : part[at]) / whole[at];
    count++;
    total += share;
    squares += share * share;
  }
  return Math.max(0, squares / count - (total / count) ** 2);
}
