import { createHash } from 'node:crypto';
import { compareOccurrences, type Group } from '../results/counted.ts';
import { groupBy } from '../stats/group.ts';
import { seededRandom } from '../stats/random.ts';
import { type Plan, pairIdOf } from './plan.ts';
import type { CountedSentence } from './population.ts';
import { allocate, foundAmong, KINDS, kindOf, type Strata, type Stratum, strataOf } from './strata.ts';

export interface DrawnPair {
  id: string;
  sentence: CountedSentence;
  aspect: string;
  stratum: Stratum;
}

export interface DesignGroup {
  group: Group;
  /** Those that may be drawn. */
  sentences: CountedSentence[];
  strata: Strata;
}

/**
 * A stratified random sample of (sentence, aspect) pairs. It depends on the plan, the sentences and our verdicts,
 * and not on the results' format or order. A text that several groups share is drawn once, for all of them.
 */
export class Design {
  readonly aspects: ReadonlySet<string>;
  readonly groups: DesignGroup[];
  /** In random order. */
  readonly drawn: DrawnPair[];
  /** Differs if any sentence, verdict or group's membership does. */
  readonly fingerprint: string;
  readonly #places = new Map<string, { sentence: CountedSentence; strata: Strata }>();

  /** The `counted` sentences are grouped by the plan's columns. */
  constructor(
    counted: readonly CountedSentence[],
    readonly plan: Plan,
    isWithheld: (text: string) => boolean = () => false,
  ) {
    this.aspects = new Set(plan.aspects);
    const hash = createHash('sha256');
    this.groups = [...groupBy(distinct(counted), ({ group }) => group)].map(([group, all]) => {
      const parts = groupBy(all, ({ text }) => isWithheld(text));
      const sentences = parts.get(false) ?? [];
      const strata = strataOf(sentences, parts.get(true) ?? [], this.aspects);
      for (const sentence of all) this.#places.set(sentence.key, { sentence, strata });
      hash.update(sentences.map(({ key, found }) => `${key}${[...found].sort()}`).join('\n')).update('\n\n');
      return { group, sentences, strata };
    });
    this.fingerprint = hash.digest('hex').slice(0, 16);
    allocate(
      this.groups.map(({ strata }) => strata),
      plan.size,
    );
    this.drawn = this.#draw();
  }

  stratumOf(key: string, aspect: string): Stratum | undefined {
    const place = this.#places.get(key);
    return place && this.aspects.has(aspect)
      ? place.strata[kindOf(place.sentence, aspect, this.aspects)]
      : undefined;
  }

  /** The chance that none of a sentence's pairs comes up, where each does with its stratum's `chanceOf`. */
  chanceOfNone(key: string, chanceOf: (stratum: Stratum) => number): number {
    const place = this.#places.get(key);
    if (!place) return 1;
    const { found, bare, beside } = place.strata;
    const count = foundAmong(place.sentence, this.aspects).length;
    return (
      (1 - chanceOf(found)) ** count *
      (1 - chanceOf(count > 0 ? beside : bare)) ** (this.aspects.size - count)
    );
  }

  /** Each aspect gets its due of a stratum's rows, and the fractions are carried on from a random start. */
  #draw(): DrawnPair[] {
    const random = seededRandom(this.plan.seed);
    const drawn: DrawnPair[] = [];
    let due = random();
    for (const { sentences, strata } of this.groups) {
      for (const kind of KINDS) {
        const stratum = strata[kind];
        for (const [aspect, count] of stratum.counts) {
          due += count * stratum.chance;
          const rows = Math.min(count, Math.floor(due) - drawn.length);
          if (rows === 0) continue;
          const candidates = sentences.filter((sentence) => kindOf(sentence, aspect, this.aspects) === kind);
          for (const sentence of pick(candidates, rows, random))
            drawn.push({ id: pairIdOf(sentence.key, aspect), sentence, aspect, stratum });
        }
      }
    }
    return pick(drawn, drawn.length, random);
  }
}

/** Each text once, where it first stands, in the order of the keys. */
function distinct(counted: readonly CountedSentence[]): CountedSentence[] {
  const sorted = counted.toSorted((a, b) =>
    a.key === b.key ? compareOccurrences(a, b) : a.key < b.key ? -1 : 1,
  );
  return sorted.filter(({ key }, at) => key !== sorted[at - 1]?.key);
}

/** Takes `count` items at random, and leaves the array in another order. */
function pick<T>(items: T[], count: number, random: () => number): T[] {
  for (let at = 0; at < count; at++) {
    const other = at + Math.floor(random() * (items.length - at));
    [items[at], items[other]] = [items[other], items[at]];
  }
  return items.slice(0, count);
}
