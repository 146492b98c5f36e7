import { sum } from '../stats/vectors.ts';
import type { CountedSentence } from './population.ts';

/** A pair is one that we found, or is in a sentence where we found nothing, or where we found something else. */
export const KINDS = ['found', 'bare', 'beside'] as const;
export type Kind = (typeof KINDS)[number];

/** The pairs of one kind in one group. All have the same chance. */
export interface Stratum {
  /** How many may be drawn, for each aspect. */
  counts: Map<string, number>;
  pairs: number;
  /** How many more may not, as the model was adapted on their sentences. */
  withheld: number;
  chance: number;
}

export type Strata = Record<Kind, Stratum>;

/** The aspects that we found in a sentence, of those in a sample's scope. */
export function foundAmong(sentence: CountedSentence, aspects: ReadonlySet<string>): string[] {
  return [...sentence.found.keys()].filter((aspect) => aspects.has(aspect));
}

export function kindOf(sentence: CountedSentence, aspect: string, aspects: ReadonlySet<string>): Kind {
  if (sentence.found.has(aspect)) return 'found';
  for (const other of sentence.found.keys()) if (aspects.has(other)) return 'beside';
  return 'bare';
}

function byKind<T>(make: (kind: Kind) => T): Record<Kind, T> {
  return { found: make('found'), bare: make('bare'), beside: make('beside') };
}

function countPairs(
  sentences: readonly CountedSentence[],
  aspects: ReadonlySet<string>,
): Record<Kind, Map<string, number>> {
  const found = new Map([...aspects].map((aspect) => [aspect, 0]));
  let bare = 0;
  for (const sentence of sentences) {
    const own = foundAmong(sentence, aspects);
    if (own.length === 0) bare++;
    for (const aspect of own) found.set(aspect, (found.get(aspect) as number) + 1);
  }
  return {
    found,
    bare: new Map([...found].map(([aspect]) => [aspect, bare])),
    beside: new Map([...found].map(([aspect, count]) => [aspect, sentences.length - bare - count])),
  };
}

export function strataOf(
  open: readonly CountedSentence[],
  withheld: readonly CountedSentence[],
  aspects: ReadonlySet<string>,
): Strata {
  const [counts, closed] = [countPairs(open, aspects), countPairs(withheld, aspects)];
  return byKind((kind) => ({
    counts: counts[kind],
    pairs: sum(counts[kind].values()),
    withheld: sum(closed[kind].values()),
    chance: 0,
  }));
}

/**
 * Each kind's chance against a found pair's. The pairs that we did not find get up to half of a group's rows, and
 * the fewer the more we found: Neyman's allocation, if a coder reads whole sentences and we miss one mention in five.
 */
function relativeChances({ found, bare, beside }: Strata): Record<Kind, number> {
  const sentences = (found.pairs + bare.pairs + beside.pairs) / found.counts.size;
  const rows = Math.min(found.pairs + 1, 0.5 * Math.sqrt(sentences * (found.pairs + 1)));
  const each = Math.min(0.5, rows / (2 * bare.pairs + beside.pairs || 1));
  return { found: 1, bare: 2 * each, beside: each };
}

/** Sets the chances so that `size` pairs are drawn: as many from each group, until all that we found there is taken. */
export function allocate(groups: readonly Strata[], size: number): void {
  const relative = groups.map(relativeChances);
  const rooms = groups.map((strata, at) => sum(KINDS.map((kind) => strata[kind].pairs * relative[at][kind])));
  const largest = rooms.reduce((a, b) => Math.max(a, b), 0);
  const fill = (level: number): number => {
    let rows = 0;
    for (const [at, strata] of groups.entries()) {
      const scale = Math.min(level / rooms[at], Math.max(1, level / largest));
      for (const kind of KINDS) {
        strata[kind].chance = Math.min(1, scale * relative[at][kind]);
        rows += strata[kind].pairs * strata[kind].chance;
      }
    }
    return rows;
  };
  let [low, high] = [0, 2 ** 60];
  for (let step = 0; step < 120; step++) {
    const middle = (low + high) / 2;
    if (fill(middle) < size) low = middle;
    else high = middle;
  }
  fill(high);
}
