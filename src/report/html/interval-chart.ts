import type { Estimate } from '../types.ts';
import { FAINT, figure, marker, RULE, type Series, TOP, widthOf } from './chart.ts';
import { clipped, html, type Markup } from './markup.ts';
import type { View } from './view.ts';

const [LINE, GAP, WIDTH, FIGURES] = [20, 12, 500, 140];

export interface IntervalLine {
  name: string;
  series: Series;
  estimate: Estimate;
  /** Written after the value: a mark, and a count. */
  star?: string;
  count?: number;
  isHollow?: boolean;
  anchor?: string;
}

export interface IntervalChart {
  title: string;
  key: string;
  /** A share from 0 to this, or else net tone. */
  top?: number;
  blocks: Array<{ name: string; lines: IntervalLine[] }>;
}

/** Estimates with their intervals, a few lines under each name. */
export function intervalChart(view: View, { title, key, top, blocks }: IntervalChart): Markup {
  const [least, most, format] = top === undefined ? [-1, 1, view.signed] : [0, top, view.percent];
  const names = blocks.map(({ name }) => clipped(name, 48));
  const middle = widthOf(names) * 1.1 + 24;
  const left = middle + widthOf(blocks.flatMap(({ lines }) => lines.map(({ name }) => name))) + 20;
  const xOf = (value: number): number => left + (WIDTH * (Math.min(value, most) - least)) / (most - least);
  let y = TOP + 6;

  const drawLine = ({ name, series, estimate, star, count, isHollow, anchor }: IntervalLine): Markup => {
    y += LINE;
    const marks = html`<text x="${middle}" y="${y}">${name}</text>
      <path d="M${xOf(estimate.low)} ${y - 4}H${xOf(estimate.high)}" stroke="${series.colour}" stroke-width="2" opacity=".55"/>
      ${marker(series, xOf(estimate.value), y - 4, isHollow, view.range(estimate, format))}
      <text x="${left + WIDTH + 16}" y="${y}">${format(estimate.value)}${star}</text>
      ${count !== undefined && html`<text x="${left + WIDTH + 68}" y="${y}" fill="${FAINT}">n=${view.count(count)}</text>`}`;
    return anchor ? html`<a href="#${anchor}">${marks}</a>` : marks;
  };
  const rows = blocks.map(({ lines }, at) => {
    const head = html`<path d="M12 ${y}H${left + WIDTH + FIGURES - 12}" stroke="${RULE}"/>
      <text x="12" y="${y + LINE}" font-weight="600">${names[at]}</text>`;
    const drawn = lines.map(drawLine);
    y += GAP;
    return [head, drawn];
  });
  const ticks = [0, 0.25, 0.5, 0.75, 1].map((part) => {
    const value = least + part * (most - least);
    return html`<path d="M${xOf(value)} ${TOP + 6}V${y}" stroke="${value === 0 ? FAINT : RULE}"/>
      <text x="${xOf(value)}" y="${y + 15}" text-anchor="middle" font-size="11" fill="${FAINT}">${format(value)}</text>`;
  });
  return figure(view, { title, key, width: left + WIDTH + FIGURES, height: y + 20 }, [ticks, rows]);
}
