import type { Names } from '../text/names.ts';
import type { Passage } from '../text/passage.ts';
import { overlapping, type WordRange, withoutOverlaps } from '../text/phrase.ts';
import type { Target } from '../text/target.ts';
import { isLexical } from '../text/words.ts';
import { isListed } from './lists.ts';
import type { Spotted } from './spotter.ts';
import { type Veiled, veil } from './veil.ts';

/** The people and parties of one text, and the views of it that hide them. */
export class Cast {
  readonly #veils = new Map<string, Veiled>();

  /** Where they are named: in order, none overlapping. */
  readonly ranges: readonly WordRange[];

  /** Those that a spotter found, and the codebook's `actors` that are no place or body. */
  constructor(
    readonly passage: Passage,
    private readonly names: Names,
    { people, parties }: Spotted,
    actors: readonly WordRange[] = [],
  ) {
    const isBody = ({ from, to }: WordRange): boolean => {
      const words = passage.words.slice(from, to).flatMap(({ folded }) => (isLexical(folded) ? folded : []));
      return (
        words.some((word) => isListed(word, 'bodies')) ||
        words.every((word) => names.kindOf(word) === 'readable')
      );
    };
    this.ranges = withoutOverlaps([...people, ...parties, ...actors.filter((range) => !isBody(range))]);
  }

  /** Targets that hide the same words share a view. An aspect's own words, and those `spared`, stay readable. */
  veilFor({ name, occurrences }: Target, spared: readonly WordRange[] = []): Veiled {
    const own = name ? [] : withoutOverlaps([...occurrences, ...spared]);
    const shown = own.flatMap((range) => overlapping(range, this.ranges));
    const key = [name?.hidden ?? [], shown]
      .map((ranges) => ranges.map(({ from, to }) => `${from}-${to}`))
      .join('|');
    const readable = new Set(shown);
    const veiled =
      this.#veils.get(key) ??
      veil(
        this.passage,
        name?.hidden ?? [],
        this.ranges.filter((range) => !readable.has(range)),
        this.names,
      );
    this.#veils.set(key, veiled);
    return veiled;
  }
}
