import { POLARITIES } from '../../src/labels.ts';
import { fitLogistic } from '../../src/learn/logistic.ts';
import { addTo, type Bag, columnsOf, matrixOf } from '../../src/learn/terms.ts';
import type { Cue } from '../../src/rules/cues.ts';

export interface Example {
  cues: Cue[];
  /** An index into `POLARITIES`. */
  label: number;
  weight: number;
}

/** Each cue's weight for each polarity, with no bias. `penalties` names the cues, each with its L2 penalty. */
export function fitLeanings(
  examples: readonly Example[],
  penalties: ReadonlyMap<string, number>,
): Map<string, number[]> {
  const keys = [...penalties.keys()];
  const bags = examples.map(({ cues }) => {
    const bag: Bag = new Map();
    for (const { key, share } of cues) addTo(bag, key, share);
    return bag;
  });
  const { weights } = fitLogistic(
    matrixOf(bags, columnsOf(keys)),
    examples.map(({ label }) => label),
    {
      classes: POLARITIES.length,
      penalty: [...penalties.values()],
      biasPenalty: Infinity,
      rowWeights: examples.map(({ weight }) => weight),
    },
  );
  return new Map(keys.map((key, column) => [key, weights.map((vector) => vector[column])]));
}
