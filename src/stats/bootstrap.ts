import { seededRandom } from './random.ts';

export interface Interval {
  low: number;
  high: number;
}

const RESAMPLES = 1000;

/**
 * A 95% percentile interval for a statistic of counts. Each cluster lists the cells that its rows fall in,
 * and is resampled whole, as rows from one source are not independent.
 */
export function bootstrap(
  clusters: ReadonlyArray<readonly number[]>,
  cells: number,
  statistic: (counts: Float64Array) => number,
): Interval {
  const random = seededRandom(1);
  // Laid end to end, the clusters stay in the processor's cache, and a draw is several times as fast.
  const [members, starts] = [Int32Array.from(clusters.flat()), new Int32Array(clusters.length + 1)];
  for (const [at, { length }] of clusters.entries()) starts[at + 1] = starts[at] + length;
  const values = Float64Array.from({ length: RESAMPLES }, () => {
    const counts = new Float64Array(cells);
    for (let drawn = 0; drawn < clusters.length; drawn++) {
      const cluster = Math.floor(random() * clusters.length);
      for (let at = starts[cluster]; at < starts[cluster + 1]; at++) counts[members[at]]++;
    }
    return statistic(counts);
  }).sort();
  return { low: values[RESAMPLES * 0.025], high: values[RESAMPLES * 0.975 - 1] };
}
