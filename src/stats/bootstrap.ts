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
  const values = Float64Array.from({ length: RESAMPLES }, () => {
    const counts = new Float64Array(cells);
    for (let drawn = 0; drawn < clusters.length; drawn++) {
      for (const cell of clusters[Math.floor(random() * clusters.length)]) counts[cell]++;
    }
    return statistic(counts);
  }).sort();
  return { low: values[RESAMPLES * 0.025], high: values[RESAMPLES * 0.975 - 1] };
}
