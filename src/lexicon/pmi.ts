import { sum } from '../stats/vectors.ts';
import type { Seed } from './seeds.ts';
import type { Lemma, WordIndex } from './word-index.ts';

/** Words to either side, within a document. */
const WINDOW = 10;
/** Added to the meetings seen and to those expected: most pairs never meet, and that alone is no evidence. */
const SMOOTHING = 0.1;

/** SO-PMI: each lemma's weighted mutual information with the positive seeds, less that with the negative. */
export function orientByPmi(
  index: WordIndex,
  vocabulary: readonly Lemma[],
  seeds: readonly Seed[],
): number[] {
  const meetings = new Map(seeds.map(({ lemma }) => [lemma.id, new Map<number, number>()]));
  for (const document of index.passages()) {
    for (let at = 0; at < document.length; at++) {
      const met = meetings.get(document[at]);
      if (!met) continue;
      for (const id of document.subarray(Math.max(0, at - WINDOW), at + WINDOW + 1)) {
        if (id !== document[at]) met.set(id, (met.get(id) ?? 0) + 1);
      }
    }
  }
  const scores = vocabulary.map(() => 0);
  for (const { lemma, weight } of seeds) {
    const met = meetings.get(lemma.id) as Map<number, number>;
    const rate = sum(met.values()) / (index.words - lemma.count);
    for (const [row, { id, count }] of vocabulary.entries()) {
      if (id !== lemma.id)
        scores[row] += weight * Math.log2(((met.get(id) ?? 0) + SMOOTHING) / (rate * count + SMOOTHING));
    }
  }
  return scores;
}
