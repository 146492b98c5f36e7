import {
  cohenKappa,
  fleissKappa,
  GAP,
  krippendorffAlpha,
  type Pattern,
  percentAgreement,
  type Ratings,
} from '../stats/agreement.ts';
import { bootstrap } from '../stats/bootstrap.ts';
import { groupBy } from '../stats/group.ts';
import { sum } from '../stats/vectors.ts';
import type { Scale } from './scale.ts';

const AGREEMENT_MEASURES = [
  'percent',
  'cohen_kappa',
  'weighted_kappa',
  'fleiss_kappa',
  'alpha_nominal',
  'alpha_ordinal',
] as const;

export interface Coefficient {
  measure: (typeof AGREEMENT_MEASURES)[number];
  /** Null where it is undefined. `percent` is a share, from 0 to 1. */
  value: number | null;
  /** The 95% interval. */
  low: number | null;
  high: number | null;
  /** How many rows it rests on. */
  rows: number;
  /** Why there is no value or no interval, or what was left out. */
  note: string | null;
}

/** A row's categories. Rows of one cluster are resampled together. */
export interface Item {
  pattern: Pattern;
  cluster: unknown;
}

type Panel = readonly number[];

function pairsOf(panel: Panel): Panel[] {
  return panel.flatMap((one, at) => panel.slice(at + 1).map((other) => [one, other]));
}

function ratersOf(pattern: Pattern, panel: Panel): number {
  return panel.filter((coder) => pattern[coder] !== GAP).length;
}

/** The six coefficients within a panel of coders, or their means over several panels. */
export function coefficientsOf(
  items: readonly Item[],
  panels: readonly Panel[],
  scale: Scale,
): Coefficient[] {
  const raters = items.reduce(
    (most, { pattern }) => Math.max(most, ...panels.map((panel) => ratersOf(pattern, panel))),
    2,
  );
  const [pairs, all] = [panels.flatMap(pairsOf), scale.categories.length];
  const ways: Record<Coefficient['measure'], Way> = {
    percent: { panels: pairs, categories: all, of: percentAgreement },
    cohen_kappa: { panels: pairs, categories: all, of: cohenKappa },
    weighted_kappa: {
      panels: pairs,
      categories: scale.weighed,
      of: (...on) => cohenKappa(...on, scale.distance),
    },
    fleiss_kappa: { panels, categories: all, raters, of: (...on) => fleissKappa(...on, raters) },
    alpha_nominal: { panels, categories: all, of: (...on) => krippendorffAlpha(...on, 'nominal') },
    alpha_ordinal: { panels, categories: scale.ranked, of: (...on) => krippendorffAlpha(...on, 'ordinal') },
  };
  return AGREEMENT_MEASURES.map((measure) => ({ measure, ...estimate(items, ways[measure], scale) }));
}

interface Way {
  panels: readonly Panel[];
  /** Later categories count as gaps. */
  categories: number;
  /** The ratings that a row needs. */
  raters?: number;
  of(ratings: Ratings, panel: Panel): number;
}

function estimate(
  all: readonly Item[],
  { panels, categories, raters = 2, of }: Way,
  scale: Scale,
): Omit<Coefficient, 'measure'> {
  const items = all
    .map(({ pattern, cluster }) => ({
      cluster,
      pattern: pattern.map((code) => (code < categories ? code : GAP)),
    }))
    .filter(({ pattern }) => panels.some((panel) => ratersOf(pattern, panel) >= raters));
  const none = (note: string): Omit<Coefficient, 'measure'> => ({
    value: null,
    low: null,
    high: null,
    rows: items.length,
    note: `Undefined: ${note}.`,
  });
  if (categories === 0) return none('the categories have no order; give one with --order');
  const unranked = scale.categories
    .slice(categories)
    .map((name) => `"${name}"`)
    .join(' and ');
  if (items.length === 0)
    return none(`no row has two coders’ labels${unranked && ` other than ${unranked}`}`);

  const alike = [...groupBy(items, ({ pattern }) => pattern.join()).values()];
  const places = new Map(alike.flatMap((own, at) => own.map((item) => [item, at])));
  const patterns = alike.map(([{ pattern }]) => pattern);
  const valuesOf = (counts: ArrayLike<number>): number[] =>
    panels.map((panel) => of({ patterns, counts, categories }, panel)).filter(Number.isFinite);
  const meanOf = (values: number[]): number => sum(values) / values.length;
  const values = valuesOf(alike.map(({ length }) => length));
  if (values.length === 0) return none('the labels do not vary, so chance alone would agree on every row');

  const clusters = [...groupBy(items, ({ cluster }) => cluster).values()].map((own) =>
    own.map((item) => places.get(item) as number),
  );
  const { low, high } = bootstrap(clusters, patterns.length, (counts) => meanOf(valuesOf(counts)));
  // Resamples in which it is undefined sort last.
  const hasInterval = clusters.length > 1 && !Number.isNaN(high);
  const notes = [
    unranked && `${unranked} counts as a gap, having no place in the order.`,
    values.length < panels.length &&
      `Left out: ${panels.length - values.length} of ${panels.length} pairs of coders, who share no rows or never vary.`,
    raters > 2 && items.length < all.length && `On the rows that have ${raters} labels.`,
    !hasInterval && 'Too few rows differ for an interval.',
  ];
  return {
    value: meanOf(values),
    ...(hasInterval ? { low, high } : { low: null, high: null }),
    rows: items.length,
    note: notes.filter(Boolean).join(' ') || null,
  };
}
