import { POLARITIES } from '../../src/labels.ts';
import type { Cue } from '../../src/rules/cues.ts';
import { softmax } from '../../src/stats/vectors.ts';

export interface Example {
  cues: Cue[];
  /** An index into `POLARITIES`. */
  label: number;
  weight: number;
}

const STEPS = 100;
const MOMENTUM = 0.85;
/** A weight's step is one over this many times its cue's summed squares, which keeps the descent stable. */
const DAMPING = 2.5;

/** Multinomial logistic regression over sparse cues. `penalties` names the cues, each with its L2 penalty. */
export function fitLeanings(
  examples: readonly Example[],
  penalties: ReadonlyMap<string, number>,
): Map<string, number[]> {
  const zeros = (): number[] => POLARITIES.map(() => 0);
  const columns = new Map(
    [...penalties].map(([key, penalty]) => [
      key,
      { penalty, curvature: penalty, leaning: zeros(), slope: zeros(), speed: zeros() },
    ]),
  );
  const rows = examples.map(({ cues, label, weight }) => {
    const cells = cues.flatMap(({ key, share }) => {
      const column = columns.get(key);
      return column ? { column, share } : [];
    });
    for (const { column, share } of cells) column.curvature += DAMPING * weight * share ** 2;
    return { cells, label, weight };
  });
  for (let step = 0; step < STEPS; step++) {
    for (const { cells, label, weight } of rows) {
      const scores = zeros();
      for (const { column, share } of cells) add(scores, column.leaning, share);
      const errors = softmax(scores);
      errors[label] -= 1;
      for (const { column, share } of cells) add(column.slope, errors, weight * share);
    }
    for (const { penalty, curvature, leaning, slope, speed } of columns.values()) {
      add(slope, leaning, penalty);
      for (const at of speed.keys()) speed[at] = MOMENTUM * speed[at] - slope[at] / curvature;
      add(leaning, speed, 1);
      slope.fill(0);
    }
  }
  return new Map([...columns].map(([key, { leaning }]) => [key, leaning]));
}

function add(total: number[], vector: readonly number[], times: number): void {
  for (let at = 0; at < total.length; at++) total[at] += times * vector[at];
}
