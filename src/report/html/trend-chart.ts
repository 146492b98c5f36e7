import { isThin } from '../thin.ts';
import type { GroupReport, Report, Slice, Target } from '../types.ts';
import { figure, legend, SERIES, TOP } from './chart.ts';
import { type Measure, titleOf } from './heat-map.ts';
import { type Content, clipped, html, type Markup } from './markup.ts';
import { PLOT_HEIGHT, PLOT_WIDTH, type Point, trendPanel } from './trend-panel.ts';
import { largest, type View } from './view.ts';

const [MOST_PERIODS, MOST_PANELS, ACROSS] = [110, 36, 3];
const [PANEL_WIDTH, PANEL_HEIGHT, LEFT] = [PLOT_WIDTH + 58, PLOT_HEIGHT + 56, 46];
const MOST_MARKERS = 2500;

/** What the trends show: as many groups as there are colours, and the latest periods. */
export class Trends {
  readonly groups: GroupReport[];
  readonly #trends: Array<Map<string | null, Slice>>;
  readonly targets: Target[];
  readonly omitted: Content;
  /** Where each period lies on the axis, in pixels. The undated lie apart, at the right. */
  readonly places = new Map<string | null, number>();

  constructor(readonly view: View) {
    const { words, report } = view;
    // The largest come first, and get the colours that differ most.
    this.groups = largest(view.groups, SERIES.length);
    this.#trends = this.groups.map((group) => group.trend());
    const spoken = view.targets.filter((target) =>
      this.groups.some(({ cells }) => cells.get(target)?.all.mentions),
    );
    // A place is kept for the sides and the first actors, however many aspects there are.
    const others = spoken.filter(({ kind }) => kind !== 'aspect');
    const aspects = spoken
      .filter(({ kind }) => kind === 'aspect')
      .slice(0, MOST_PANELS - Math.min(6, others.length));
    this.targets = [...aspects, ...others].slice(0, MOST_PANELS);

    const all = [...new Set(this.#trends.flatMap((trend) => [...trend.keys()]))];
    const dated = all.filter((period) => period !== null).sort();
    const periods = dated.slice(-MOST_PERIODS);
    const numbers = periods.map((period) => numberOf(period, report.period));
    const hasUndated = all.includes(null);
    const room = PLOT_WIDTH - (hasUndated ? 72 : 22);
    const span = numbers[numbers.length - 1] - numbers[0];
    for (const [at, period] of periods.entries())
      this.places.set(period, 10 + room * (span ? (numbers[at] - numbers[0]) / span : 0.5));
    if (hasUndated) this.places.set(null, room + 54);
    this.omitted = [
      view.omitted(words.coverage.groups, this.groups.length, report.groups.length),
      view.omitted(words.trends.periods, periods.length, dated.length),
      view.omitted(words.trends.panels, this.targets.length, spoken.length),
    ];
  }

  /** A small chart for each target, on one axis of time. */
  chart(measure: Measure): Markup {
    const { view, groups, targets } = this;
    const points = targets.map((target) =>
      this.#trends.map((trend) => this.#pointsOf(trend, target, measure)),
    );
    const names = legend(
      groups.map(({ name }, at) => [clipped(name, 40), SERIES[at]]),
      TOP,
      ACROSS * PANEL_WIDTH,
    );
    const axes = {
      places: this.places,
      isRate: measure === 'rate',
      isCrowded: points.flat(2).length > MOST_MARKERS,
    };
    const panels = targets.map((target, at) => {
      const [x, y] = [
        (at % ACROSS) * PANEL_WIDTH + LEFT,
        names.bottom + Math.floor(at / ACROSS) * PANEL_HEIGHT + 30,
      ];
      return html`<g transform="translate(${x} ${y})"><text y="-11" font-weight="600">${clipped(target.kind === 'aspect' ? target.name : view.words.trends.towards(target.name), 38)}</text>
        ${trendPanel(view, points[at], axes)}</g>`;
    });
    const height = names.bottom + Math.ceil(targets.length / ACROSS) * PANEL_HEIGHT;
    const chart = {
      title: titleOf(view, measure),
      key: view.words.trends.hollow,
      width: ACROSS * PANEL_WIDTH,
      height,
    };
    return figure(view, chart, [names.marks, panels]);
  }

  #pointsOf(trend: Map<string | null, Slice>, target: Target, measure: Measure): Point[] {
    return [...this.places].flatMap(([period, x], place) => {
      const figures = trend.get(period)?.cells.get(target)?.[measure === 'rate' ? 'all' : measure];
      const estimate = measure === 'rate' ? figures?.sentenceShare : figures?.tone?.net;
      if (!figures || !estimate) return [];
      return {
        ...estimate,
        period,
        place,
        x,
        mentions: figures.mentions,
        isThin: isThin(figures),
      };
    });
  }
}

/** Counts periods from some beginning, so that a gap in the archive is a gap on the axis. */
function numberOf(name: string, period: Report['period']): number {
  const [year, part = 0] = name.split(/-W?/).map(Number);
  return period === 'week' ? year * 52.18 + part : year * 12 + part;
}
