import { minimize, type Objective } from '../learn/minimize.ts';
import { groupBy } from '../stats/group.ts';
import { round, softmax, sum } from '../stats/vectors.ts';
import { type Rescaling, rescale } from './heads.ts';

/** A head's logits, and the true class. A lone logit is that of class 1 against class 0. */
export interface Sample {
  logits: number[];
  answer: number;
  weight?: number;
}

/** Minimises log-loss, with the shifts held near zero by `stiffness`, and the scale near one by `scaleStiffness`. */
export function rescalingFor(samples: readonly Sample[], stiffness: number, scaleStiffness = 0): Rescaling {
  const start = Float64Array.of(1, ...samples[0].logits.map(() => 0));
  const loss: Objective = (point, slope) => {
    const [scale, ...shift] = point;
    let total = 0;
    for (const { logits, answer, weight = 1 } of samples) {
      const scaled = rescale(logits, { scale, shift });
      const first = Number(scaled.length === 1);
      const shares = softmax(first ? [0, ...scaled] : scaled);
      total -= weight * Math.log(shares[answer]);
      for (const [at, logit] of logits.entries()) {
        const error = weight * (shares[first + at] - Number(first + at === answer));
        slope[0] += error * logit;
        slope[1 + at] += error;
      }
    }
    for (const [at, value] of point.entries()) {
      const pull = (at === 0 ? scaleStiffness : stiffness) * (value - start[at]);
      slope[at] += 2 * pull;
      total += pull * (value - start[at]);
    }
    return total;
  };
  const [scale, ...shift] = Array.from(minimize(loss, start.slice(), 100), (value) => round(value));
  return { scale, shift };
}

/** Weights classes halfway to equal. Otherwise the commonest takes far more than its share of the labels. */
export function halfBalanced<T extends Omit<Sample, 'logits'>>(samples: readonly T[]): T[] {
  const weigh = (some: readonly T[]): number => sum(some.map(({ weight = 1 }) => weight));
  const classes = [...groupBy(samples, ({ answer }) => answer)];
  const even = weigh(samples) / classes.length;
  const factors = new Map(classes.map(([answer, own]) => [answer, Math.sqrt(even / weigh(own))]));
  return samples.map((sample) => ({
    ...sample,
    weight: (sample.weight ?? 1) * (factors.get(sample.answer) ?? 1),
  }));
}
