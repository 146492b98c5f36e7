import type { Group } from '../results/counted.ts';
import { groupBy } from '../stats/group.ts';
import { studentQuantile } from '../stats/prediction-powered.ts';
import { sum } from '../stats/vectors.ts';
import { dampingOf, FEWEST_MENTIONS, MISSED_SHIFT, MISSES } from './coded-figures.ts';
import type { Design } from './design.ts';
import { foundAmong, KINDS } from './strata.ts';

/** What a group's rows buy: the 95% margin of a coders-only share of one half, over the sampled aspects together. */
export interface Margin {
  group: Group;
  /** Those that we found in the whole group. */
  mentions: number;
  rows: number;
  /** If coders also name each sentence's other aspects. Null if the rows are too few for a corrected figure. */
  margin: number | null;
  /** If they fill in only `label`. */
  labelOnly: number | null;
}

/** For planning, as on the dev sets: this part of our findings is borne out. */
const PRECISION = 0.8;

/** Pairs are taken to be independent. Documents that differ much widen the interval, and the correction narrows it. */
export function marginsOf(design: Design): Margin[] {
  const drawn = groupBy(design.drawn, ({ stratum }) => stratum);
  return design.groups.map(({ group, sentences, strata }) => {
    const mentions = strata.found.pairs;
    const missRate = Math.min(1, (MISSES * mentions) / (strata.bare.pairs + strata.beside.pairs));
    const marginOf = (isWhole: boolean): number | null => {
      let [coded, total, squares, unreached] = [0, 0, 0, 0];
      for (const sentence of sentences) {
        const found = foundAmong(sentence, design.aspects).length;
        const whole = 1 - design.chanceOfNone(sentence.key, ({ chance }) => chance);
        const [ours, rest] = isWhole
          ? [whole, whole]
          : [strata.found.chance, strata[found > 0 ? 'beside' : 'bare'].chance];
        const missed = missRate * (design.aspects.size - found);
        const damping = missed > 0 ? dampingOf(1 / rest, mentions) : 0;
        coded += found * ours;
        total += PRECISION * found + missed * damping;
        squares += (PRECISION * found) / ours + (missed > 0 ? (missed * damping ** 2) / rest : 0);
        unreached += (missed * (1 - damping)) / (MISSES * mentions);
      }
      if (!(coded >= FEWEST_MENTIONS)) return null;
      return studentQuantile(coded) * Math.hypot(Math.sqrt(squares) / total / 2, MISSED_SHIFT * unreached);
    };
    const rows = sum(KINDS.map((kind) => drawn.get(strata[kind])?.length ?? 0));
    return { group, mentions, rows, margin: marginOf(true), labelOnly: marginOf(false) };
  });
}
