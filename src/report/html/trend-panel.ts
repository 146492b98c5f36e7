import type { Estimate } from '../types.ts';
import { FAINT, marker, RULE, SERIES, type Series } from './chart.ts';
import { type Content, html, type Markup } from './markup.ts';
import type { View } from './view.ts';

export const [PLOT_WIDTH, PLOT_HEIGHT] = [308, 112];

export interface Point extends Estimate {
  period: string | null;
  /** Its period's number among those shown. */
  place: number;
  x: number;
  mentions: number;
  isThin: boolean;
}

export interface Axes {
  /** Where each period lies, in pixels. */
  places: Map<string | null, number>;
  isRate: boolean;
  /** With very many points, they are dots and carry no tooltips. */
  isCrowded: boolean;
}

/** One target's lines, a group each. Rates have a scale of their own, as some aspects are far rarer than others. */
export function trendPanel(view: View, lines: Point[][], { places, isRate, isCrowded }: Axes): Markup {
  const highest = Math.max(0, ...lines.flat().map(({ value }) => value));
  const top = isRate ? ([0.02, 0.05, 0.1, 0.2, 0.5].find((round) => round >= highest * 1.15) ?? 1) : 1;
  const [bottom, format] = isRate ? [0, view.percent] : [-1, view.signed];
  const yOf = (value: number): number =>
    Math.round((PLOT_HEIGHT * (top - Math.min(top, value))) / (top - bottom));
  const grid = [bottom, (bottom + top) / 2, top].map(
    (value) => html`<path d="M0 ${yOf(value)}H${PLOT_WIDTH}" stroke="${value === 0 ? '#9aa3af' : RULE}"/>
      <text x="-5" y="${yOf(value) + 4}" text-anchor="end">${format(value)}</text>`,
  );

  const markers = (points: Point[], series: Series): Content =>
    points.map((point) => {
      const tip = `${point.period ?? view.words.trends.undated}: ${format(point.value)} (${view.range(point, format)}), n=${point.mentions}`;
      return marker(series, point.x, yOf(point.value), point.isThin, tip);
    });
  const dots = (points: Point[], { colour }: Series): Content =>
    [false, true].map((isThin) => {
      const squares = points.map(
        (point) => point.isThin === isThin && html`M${point.x} ${yOf(point.value)}m-1-1h2v2h-2z`,
      );
      return html`<path fill="${isThin ? '#fff' : colour}" d="${squares}"/>`;
    });
  const nudge = Math.min(4, PLOT_WIDTH / places.size / 2 / lines.length);
  const drawn = lines.map((line, at) => {
    const points = line.map((point) => ({ ...point, x: point.x + (at - (lines.length - 1) / 2) * nudge }));
    const whiskers = points.map(({ x, low, high }) => html`M${x} ${yOf(low)}V${yOf(high)}`);
    // A line breaks where the group has no figure, and never reaches the undated.
    const steps = points.map(
      ({ period, place, x, value }, index) =>
        html`${period !== null && points[index - 1]?.place === place - 1 ? 'L' : 'M'}${x} ${yOf(value)}`,
    );
    return html`<g class="series s${at}" stroke="${SERIES[at].colour}" fill="none"><path opacity=".35" d="${whiskers}"/>
      <path stroke-width="1.5" d="${steps}"/>${(isCrowded ? dots : markers)(points, SERIES[at])}</g>`;
  });
  return html`<g font-size="10" fill="${FAINT}">${grid}${ticks(view, places)}</g>${drawn}`;
}

/** As many periods are named as there is room for. */
function ticks({ words }: View, places: Axes['places']): Content {
  let free = -Infinity;
  return [...places].map(([period, x]) => {
    const name = period ?? words.trends.undated;
    const half = name.length * 3.1;
    if (period !== null && (x - half < free || x + half > (places.get(null) ?? Infinity) - 26)) return false;
    free = x + half + 10;
    return html`<text x="${x}" y="${PLOT_HEIGHT + 16}" text-anchor="middle">${name}</text>`;
  });
}
