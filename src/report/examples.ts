import { compareOccurrences } from '../results/counted.ts';
import type { ResultRow } from '../results/row.ts';
import { seededRandom } from '../stats/random.ts';
import type { Entry } from './collect.ts';
import { obtain } from './obtain.ts';
import type { Example, ReportOptions, Target } from './types.ts';

const DEFAULT_EXAMPLES = 8;

interface Candidate {
  lot: number;
  entry: Entry;
  example: Example;
}

/**
 * A simple random sample of a group's sentences for each aspect and frame. A sentence's lot comes from its
 * text and the lowest lots stay, so neither copies nor the order of the rows change who is drawn.
 */
export class Examples {
  readonly #pools = new Map<string, Map<string | null, Candidate[]>>();
  readonly #size: number;
  readonly #seed: number;

  constructor({ examples = DEFAULT_EXAMPLES, seed = 1 }: ReportOptions) {
    [this.#size, this.#seed] = [examples, seed];
  }

  offer(entry: Entry, { rowId, page, text = '' }: ResultRow): void {
    if (entry.mark.standing !== 'mention' || this.#size === 0) return;
    const { aspect, label, frame } = entry.mark;
    const pool = obtain(
      obtain(this.#pools, aspect, () => new Map()),
      frame,
      () => [],
    );
    const lot = this.#lotOf(entry.key);
    if (pool.length === this.#size && lot > pool[pool.length - 1].lot) return;
    const candidate = {
      lot,
      entry,
      example: { aspect, rowId, document: entry.document, page, text, label, frame },
    };
    const copy = pool.findIndex((other) => other.entry.key === entry.key);
    if (copy < 0) pool.push(candidate);
    else if (compareOccurrences(entry, pool[copy].entry) < 0) pool[copy] = candidate;
    pool.sort((a, b) => a.lot - b.lot).splice(this.#size);
  }

  /**
   * In the order of their lots, so that any first few of a frame are a fair sample too. A side's are the lowest
   * lots among its actors'.
   */
  drawn(
    targetsOf: (aspect: string) => Target[],
    isCounted: (entry: Entry) => boolean,
  ): Map<Target, Example[]> {
    const candidates = [...this.#pools.keys()]
      .sort()
      .flatMap((aspect) => [...(this.#pools.get(aspect)?.values() ?? [])].flat());
    const drawn = new Map<Target, Candidate[]>();
    for (const candidate of candidates
      .filter(({ entry }) => isCounted(entry))
      .sort((a, b) => a.lot - b.lot)) {
      for (const target of targetsOf(candidate.example.aspect)) {
        const taken = obtain(drawn, target, () => []);
        const alike = taken.filter(({ example }) => example.frame === candidate.example.frame);
        if (alike.length < this.#size && alike.at(-1)?.entry.key !== candidate.entry.key)
          taken.push(candidate);
      }
    }
    return new Map([...drawn].map(([target, taken]) => [target, taken.map(({ example }) => example)]));
  }

  #lotOf(key: string): number {
    let state = this.#seed;
    for (let at = 0; at < 12; at++) state = Math.imul(state ^ key.charCodeAt(at), 0x01000193);
    return seededRandom(state)();
  }
}
