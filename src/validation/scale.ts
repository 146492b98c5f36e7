import { HustingsError } from '../errors.ts';
import { enforceLimit } from '../limits.ts';
import { type Distance, GAP } from '../stats/agreement.ts';
import { labelOf } from './labels.ts';
import { someOf } from './sheets.ts';

export interface ScaleOptions {
  /** Categories from lowest to highest. Numbers and our labels have an order of their own. */
  order?: readonly string[];
  /** How `weighted_kappa` weighs a distance between ranks: `linear` by default. */
  weights?: 'linear' | 'quadratic';
}

/** The categories that coders used. */
export interface Scale {
  /** Those that have an order come first, in it. */
  categories: string[];
  /** How many have an order. */
  ranked: number;
  /** How many `distance` is defined for. */
  weighed: number;
  distance: Distance;
  /** A cell's place among the categories. */
  codeOf(cell: string | undefined): number;
}

const TONES = ['negative', 'neutral', 'positive'];
const UNRANKED = ['both', 'absent'];
/** Šolta's weights, for `TONES` and then `both`. */
const WITH_BOTH = [
  [0, 1.25, 1.5, 1],
  [1.25, 0, 1.25, 1.25],
  [1.5, 1.25, 0, 1],
  [1, 1.25, 1, 0],
];
/** Among numbers these are gaps. Among words they may be categories. */
const NO_NUMBER = /^(?:n\/?a|null|none|[.?])$/i;
const MOST_CATEGORIES = 500;

function numberOf(cell: string): number {
  return /^'?[-−+]?\d*[.,]?\d+$/.test(cell)
    ? Number(cell.replace("'", '').replace('−', '-').replace(',', '.'))
    : Number.NaN;
}

/** Numbers are read as numbers, and our labels in any spelling. Anything else is a category as written, in any case. */
export function scaleOf(cells: readonly string[], { order, weights }: ScaleOptions = {}): Scale {
  const distinct = [...new Set(cells)];
  const numbers = distinct.filter((cell) => !NO_NUMBER.test(cell));
  const isNumeric = numbers.every((cell) => !Number.isNaN(numberOf(cell)));
  const written = isNumeric ? numbers : distinct;
  const hasTones =
    written.every(labelOf) || written.some((cell) => ['positive', 'negative'].includes(labelOf(cell) ?? ''));
  const nameOf = (cell: string): string =>
    isNumeric
      ? String(numberOf(cell))
      : ((hasTones ? labelOf(cell) : undefined) ?? cell.normalize().toLowerCase().replace(/\s+/g, ' '));
  const used = [...new Set(written.map(nameOf))].sort();
  enforceLimit(
    'Name the coders’ columns with --coders: the sheet',
    used.length,
    'categories',
    MOST_CATEGORIES,
  );
  const areOurs = used.every((name) => TONES.includes(name) || UNRANKED.includes(name));
  const own = isNumeric
    ? used.toSorted((a, b) => Number(a) - Number(b))
    : areOurs
      ? TONES
      : used.length <= 2
        ? used
        : [];
  const ranked = order ? [...new Set(order.map((name) => nameOf(name.trim())))] : own;
  const rest = used.filter((name) => !ranked.includes(name));
  const unlisted = rest.filter((name) => !UNRANKED.includes(name));
  if (order && unlisted.length > 0)
    throw new HustingsError('invalid_option', `--order leaves out ${someOf(unlisted)}.`);
  const hasBoth = ranked === TONES && rest.includes('both') && !weights;
  const categories = [...ranked, ...(hasBoth ? UNRANKED.filter((name) => rest.includes(name)) : rest)];
  const codes = new Map(written.map((cell) => [cell, categories.indexOf(nameOf(cell))]));
  return {
    categories,
    ranked: ranked.length,
    weighed: ranked.length + Number(hasBoth),
    distance: hasBoth
      ? (a, b) => WITH_BOTH[a][b]
      : (a, b) => (weights === 'quadratic' ? (a - b) ** 2 : Math.abs(a - b)),
    codeOf: (cell) => codes.get(cell as string) ?? GAP,
  };
}
