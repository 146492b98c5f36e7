import { isThin } from '../thin.ts';
import type { Estimate, GroupReport, Report, Target } from '../types.ts';
import { FAINT, figure, legend, marker, RULE, SERIES, TOP } from './chart.ts';
import { type Measure, titleOf } from './heat-map.ts';
import { type Content, clipped, html, type Markup } from './markup.ts';
import { largest, type View } from './view.ts';

const [MOST_PERIODS, MOST_PANELS, ACROSS] = [110, 36, 3];
const [PANEL_WIDTH, PANEL_HEIGHT, LEFT, PLOT_HEIGHT] = [366, 168, 46, 112];
/** With more points than this in a chart, they carry no tooltips. */
const MOST_TIPS = 2500;

/** What the trends show: as many groups as there are colours, and the latest periods. */
export class Trends {
  readonly groups: GroupReport[];
  readonly targets: Target[];
  readonly omitted: Content;
  /** Where each period lies on the axis, in pixels. The undated lie apart, at the right. */
  readonly places = new Map<string | null, number>();
  /** The width of a period. */
  readonly step: number;

  constructor(readonly view: View) {
    const { words, report } = view;
    const chosen = largest(view.groups, SERIES.length);
    this.groups = view.groups.filter((group) => chosen.includes(group));
    const spoken = view.targets.filter((target) =>
      this.groups.some(({ cells }) => cells.get(target)?.all.mentions),
    );
    // A place is kept for the sides and the first actors, however many aspects there are.
    const others = spoken.filter(({ kind }) => kind !== 'aspect');
    const aspects = spoken
      .filter(({ kind }) => kind === 'aspect')
      .slice(0, MOST_PANELS - Math.min(6, others.length));
    this.targets = [...aspects, ...others].slice(0, MOST_PANELS);

    const all = [...new Set(this.groups.flatMap(({ trend }) => [...trend.keys()]))];
    const dated = all.filter((period) => period !== null).sort();
    const periods = dated.slice(-MOST_PERIODS);
    const numbers = periods.map((period) => numberOf(period, report.period));
    const hasUndated = all.includes(null);
    const room = PANEL_WIDTH - LEFT - (hasUndated ? 84 : 34);
    const span = numbers[numbers.length - 1] - numbers[0];
    for (const [at, period] of periods.entries())
      this.places.set(period, 10 + room * (span ? (numbers[at] - numbers[0]) / span : 0.5));
    if (hasUndated) this.places.set(null, room + 54);
    this.step = room / Math.max(1, periods.length - 1);
    this.omitted = [
      view.omitted(words.coverage.groups, this.groups.length, report.groups.length),
      view.omitted(words.trends.periods, periods.length, dated.length),
      view.omitted(words.trends.panels, this.targets.length, spoken.length),
    ];
  }

  /** A small chart for each target, all on one scale. */
  chart(measure: Measure): Markup {
    const { view, groups, targets } = this;
    const points = targets.map((target) => groups.map((group) => this.#pointsOf(group, target, measure)));
    const names = legend(
      groups.map(({ name }, at) => [clipped(name, 40), SERIES[at]]),
      TOP,
      ACROSS * PANEL_WIDTH,
    );
    const hasTips = points.flat(2).length <= MOST_TIPS;
    const panels = targets.map((target, at) => {
      const [x, y] = [
        (at % ACROSS) * PANEL_WIDTH + LEFT,
        names.bottom + Math.floor(at / ACROSS) * PANEL_HEIGHT + 30,
      ];
      return html`<g transform="translate(${x} ${y})"><text y="-11" font-weight="600">${clipped(target.kind === 'aspect' ? target.name : view.words.trends.towards(target.name), 38)}</text>
        ${this.#panel(points[at], measure, hasTips)}</g>`;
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

  #pointsOf({ trend }: GroupReport, target: Target, measure: Measure): Point[] {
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

  #panel(lines: Point[][], measure: Measure, hasTips: boolean): Content {
    const { view } = this;
    const highest = Math.max(0.01, ...lines.flat().map(({ value }) => value));
    const top =
      measure === 'rate' ? ([0.02, 0.05, 0.1, 0.2, 0.5].find((round) => round >= highest * 1.15) ?? 1) : 1;
    const [bottom, format] = measure === 'rate' ? [0, view.percent] : [-1, view.signed];
    const yOf = (value: number): number =>
      Math.round((PLOT_HEIGHT * (top - Math.min(top, value))) / (top - bottom));
    const grid = [bottom, (bottom + top) / 2, top].map(
      (
        value,
      ) => html`<path d="M0 ${yOf(value)}H${PANEL_WIDTH - LEFT - 12}" stroke="${value === 0 ? '#9aa3af' : RULE}"/>
        <text x="-5" y="${yOf(value) + 4}" text-anchor="end">${format(value)}</text>`,
    );
    const drawn = lines.map((points, at) => {
      const series = SERIES[at];
      const xOf = ({ x }: Point): number =>
        x + (at - (lines.length - 1) / 2) * Math.min(4, this.step / 2 / lines.length);
      // A line breaks where the group has no figure, and never reaches the undated.
      const joins = (point: Point, index: number): boolean =>
        point.period !== null && points[index - 1]?.place === point.place - 1;
      const tipOf = (point: Point): string =>
        `${point.period ?? view.words.trends.undated}: ${format(point.value)} (${view.range(point, format)}), n=${point.mentions}`;
      return html`<g stroke="${series.colour}" fill="none">
        <path opacity=".35" d="${points.map((point) => html`M${xOf(point)} ${yOf(point.low)}V${yOf(point.high)}`)}"/>
        <path stroke-width="1.5" d="${points.map((point, index) => html`${joins(point, index) ? 'L' : 'M'}${xOf(point)} ${yOf(point.value)}`)}"/></g>
        ${
          hasTips
            ? points.map((point) => marker(series, xOf(point), yOf(point.value), point.isThin, tipOf(point)))
            : [false, true].map(
                (isThin) =>
                  html`<path stroke="${series.colour}" fill="${isThin ? '#fff' : series.colour}" d="${points.map((point) => point.isThin === isThin && html`M${xOf(point)} ${yOf(point.value)}m-1-1h2v2h-2z`)}"/>`,
              )
        }`;
    });
    return html`<g font-size="10" fill="${FAINT}">${grid}${this.#ticks()}</g>${drawn}`;
  }

  /** As many periods are named as there is room for. */
  #ticks(): Content {
    let free = -Infinity;
    return [...this.places].map(([period, x]) => {
      const name = period ?? this.view.words.trends.undated;
      const half = name.length * 3.1;
      if (period !== null && (x - half < free || x + half > (this.places.get(null) ?? Infinity) - 26))
        return false;
      free = x + half + 10;
      return html`<text x="${x}" y="${PLOT_HEIGHT + 16}" text-anchor="middle">${name}</text>`;
    });
  }
}

interface Point extends Estimate {
  period: string | null;
  /** Its period's number among those shown. */
  place: number;
  x: number;
  mentions: number;
  isThin: boolean;
}

/** Counts periods from some beginning, so that a gap in the archive is a gap on the axis. */
function numberOf(name: string, period: Report['period']): number {
  const [year, part = 0] = name.split(/-W?/).map(Number);
  return period === 'week' ? year * 52.18 + part : year * 12 + part;
}
