import { FRAMES } from '../../labels.ts';
import { obtain } from '../obtain.ts';
import { hasFewDocuments, isDoubtful } from '../thin.ts';
import type { Estimate, Figures, FrameChoice, GroupReport, Report, Target } from '../types.ts';
import { WORDS } from '../words.ts';
import type { Words } from '../words-en.ts';
import { type Content, clipped, html, type Markup } from './markup.ts';

/** A page is bounded, so that it opens at once and can be sent by mail. The data formats hold everything. */
const [MOST_GROUPS, MOST_CELLS, MOST_TARGETS] = [300, 5000, 60];
const GROUPS_A_CHART = 20;

/** What a page shows of a report, and how it writes numbers. */
export class View {
  readonly words: Words;
  /** The largest, in the report's order. */
  readonly groups: GroupReport[];
  readonly targets: Target[];
  readonly #formats: Intl.NumberFormat[];
  readonly #places = new Map<object, number>();

  constructor(readonly report: Report) {
    this.words = WORDS[report.language];
    this.#formats = [0, 1, 2].map(
      (digits) =>
        new Intl.NumberFormat(report.language, {
          minimumFractionDigits: digits,
          maximumFractionDigits: digits,
        }),
    );
    this.targets = (['aspect', 'side', 'actor'] as const).flatMap((kind) =>
      report.targets.filter((target) => target.kind === kind).slice(0, MOST_TARGETS),
    );
    const speaking = report.groups.filter(({ sentences }) => sentences > 0);
    let cells = 0;
    const fitting = largest(speaking, MOST_GROUPS).filter((group) => {
      cells += this.spokenOf(group).length;
      return cells <= MOST_CELLS;
    });
    this.groups = speaking.filter((group) => fitting.includes(group));
  }

  /** The targets shown that the group mentions. */
  spokenOf(group: GroupReport): Target[] {
    return this.targets.filter((target) => group.cells.get(target)?.all.mentions);
  }

  /** The frames that the results have of these targets, and then all of them together. */
  framesOf(targets: Target[]): FrameChoice[] {
    const occurs = (frame: FrameChoice): boolean =>
      this.groups.some(({ cells }) => targets.some((target) => cells.get(target)?.[frame]));
    return [...FRAMES.filter(occurs), 'all'];
  }

  anchorOf(group: GroupReport, target: Target): string {
    const [first, second] = [group, target].map((item) =>
      obtain(this.#places, item, () => this.#places.size),
    );
    return `c${first}-${second}`;
  }

  /** A chart for each handful of groups. All but the first are folded. */
  paged(groups: GroupReport[], chart: (some: GroupReport[]) => Content): Content {
    return Array.from({ length: Math.ceil(groups.length / GROUPS_A_CHART) }, (_, page) => {
      const first = page * GROUPS_A_CHART;
      const some = groups.slice(first, first + GROUPS_A_CHART);
      const title = `${clipped(some[0].name, 60)} … ${clipped(some[some.length - 1].name, 60)}`;
      return page === 0 ? chart(some) : html`<details><summary>${title}</summary>${chart(some)}</details>`;
    });
  }

  /** Says so if some things are left off the page. */
  omitted(what: string, shown: number, all: number): Content {
    return shown < all && html`<p class="aside">${this.words.shown(what, shown, all)}</p>`;
  }

  count = (value: number): string => this.#formats[0].format(value);

  /** What is not nothing is never written as nothing. */
  percent = (value: number): string => {
    if (value > 0 && value < 0.0005) return `<${this.#formats[1].format(0.1)}%`;
    return `${this.#formats[(value > 0 && value < 0.0995) || (value < 1 && value > 0.995) ? 1 : 0].format(100 * value)}%`;
  };

  signed = (value: number): string =>
    (Math.abs(value) < 0.005 ? '' : value > 0 ? '+' : '−') + this.#formats[2].format(Math.abs(value));

  /** A difference of two shares. */
  points = (value: number): string => {
    const points = Math.round(100 * value);
    return `${points > 0 ? '+' : points < 0 ? '−' : ''}${Math.abs(points)} ${this.words.points}`;
  };

  range({ low, high }: Estimate, format: (value: number) => string): string {
    return format === this.percent
      ? `${format(low).slice(0, -1)}–${format(high)}`
      : `${format(low)} ${this.words.to} ${format(high)}`;
  }

  estimate(estimate: Estimate, format: (value: number) => string, star = ''): Markup {
    return html`${format(estimate.value)}${star}<small>${this.range(estimate, format)}</small>`;
  }
}

export function starOf(figures: Figures): string {
  return (hasFewDocuments(figures) ? '*' : '') + (isDoubtful(figures) ? '?' : '');
}

export function largest(groups: readonly GroupReport[], most: number): GroupReport[] {
  return groups.toSorted((a, b) => b.sentences - a.sentences).slice(0, most);
}
