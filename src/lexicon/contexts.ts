import { seededRandom } from '../stats/random.ts';
import type { LemmaSentence } from './token.ts';

/** An occurrence of a lemma: where in a sentence it lies, and a narrow and a wide stretch around it. */
export interface Context {
  text: string;
  word: Stretch;
  narrow: Stretch;
  wide: Stretch;
}

export type Stretch = readonly [start: number, end: number];

const MOST_KEPT = 12;
/** Tokens to either side. */
const [NARROW, WIDE] = [2, 12];

/** An even sample of each lemma's occurrences, taken in one pass. */
export class Contexts {
  readonly #samples = new Map<string, { seen: number; kept: Context[] }>();
  readonly #random = seededRandom(1);

  add({ text, tokens }: LemmaSentence): void {
    for (const [at, { lemma, pos }] of tokens.entries()) {
      if (pos === 'mark' || pos === 'other') continue;
      const sample = this.#samples.get(lemma) ?? { seen: 0, kept: [] };
      if (sample.seen === 0) this.#samples.set(lemma, sample);
      // Each goes to a random place and displaces another to the end, so the first few are an even sample too.
      const place = Math.floor(this.#random() * ++sample.seen);
      if (place >= MOST_KEPT) continue;
      const around = (reach: number): Stretch => [
        tokens[Math.max(0, at - reach)].start,
        tokens[Math.min(tokens.length - 1, at + reach)].end,
      ];
      if (sample.seen <= MOST_KEPT) sample.kept.push(sample.kept[place]);
      sample.kept[place] = { text, word: around(0), narrow: around(NARROW), wide: around(WIDE) };
    }
  }

  of(lemma: string): readonly Context[] {
    return this.#samples.get(lemma)?.kept ?? [];
  }
}
