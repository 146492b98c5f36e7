import { type Content, html, type Markup } from './markup.ts';
import type { View } from './view.ts';

export const [INK, FAINT, RULE] = ['#1c2430', '#5d6776', '#dde1e7'];

/** Orange against blue, which every kind of colour blindness tells apart. */
export const TONE_COLOURS = ['#9c4708', '#ee9b45', '#f0eeea', '#79b0d6', '#17548f'];
export const RATE_COLOURS = ['#f4f3f8', '#b2abd2', '#4a2482'];

/** Okabe and Ito's colours. Each has a shape too, drawn around the origin. */
export const SERIES = [
  { colour: '#0072b2', shape: 'm-3.5 0a3.5 3.5 0 1 0 7 0a3.5 3.5 0 1 0-7 0' },
  { colour: '#d55e00', shape: 'm-3-3h6v6h-6z' },
  { colour: '#009e73', shape: 'm0-4l4 7h-8z' },
  { colour: '#cc79a7', shape: 'm0-4l4 4-4 4-4-4z' },
  { colour: '#333333', shape: 'm0 4l4-7h-8z' },
  { colour: '#e69f00', shape: 'm-3-4l7 4-7 4z' },
];

export type Series = (typeof SERIES)[number];

/** The colour at a `place` from 0 to 1 along the `stops`. */
export function colourAt(stops: readonly string[], place: number): string {
  const step = Math.min(Math.floor(place * (stops.length - 1)), stops.length - 2);
  const weight = place * (stops.length - 1) - step;
  const channels = [1, 3, 5].map((at) => {
    const [from, to] = [step, step + 1].map((stop) => Number.parseInt(stops[stop].slice(at, at + 2), 16));
    return Math.round(from + (to - from) * weight);
  });
  return `#${Buffer.from(channels).toString('hex')}`;
}

/** Roughly, as the font is the reader's. */
export function widthOf(texts: readonly string[]): number {
  return Math.max(0, ...texts.map((text) => text.length * (/[а-я]/i.test(text) ? 7.6 : 6.9)));
}

export function marker(
  { colour, shape }: Series,
  x: number,
  y: number,
  isHollow = false,
  tip?: string,
): Markup {
  return html`<path d="M${x} ${y}${shape}" fill="${isHollow ? '#fff' : colour}" stroke="${colour}">${tip && html`<title>${tip}</title>`}</path>`;
}

/** Names the series in lines no longer than `width`, from the height `top` down to `bottom`. */
export function legend(
  entries: Array<[string, Series]>,
  top: number,
  width: number,
): { marks: Content; bottom: number } {
  let [x, y] = [12, top + 12];
  const marks = entries.map(([name, series], at) => {
    const room = widthOf([name]) + 36;
    if (x > 12 && x + room > width) [x, y] = [12, y + 20];
    x += room;
    return html`<g class="series s${at}">${marker(series, x - room + 5, y - 4)}<text x="${x - room + 16}" y="${y}">${name}</text></g>`;
  });
  return { marks, bottom: y + 12 };
}

/** Where a chart's content may begin, under its title. */
export const TOP = 34;

/** A chart carries its own title, key and styles, so that it is whole when it is saved. */
export function figure(
  view: View,
  chart: { title: string; key: string; width: number; height: number },
  marks: Content,
): Markup {
  const { title, key } = chart;
  const [width, height] = [
    Math.max(chart.width, widthOf([title]) * 1.3 + 24, widthOf([key]) + 12),
    chart.height + 30,
  ];
  return html`<figure><button type="button" class="save">${view.words.save}</button><div class="scroll">
    <svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}" width="${width}" height="${height}" font-family="system-ui,Arial,sans-serif" font-size="12" fill="${INK}">
    <title>${title}</title><rect width="100%" height="100%" fill="#fff"/>
    <text x="12" y="21" font-size="14" font-weight="600">${title}</text>${marks}
    <text x="12" y="${height - 11}" font-size="11" fill="${FAINT}">${key}</text></svg></div></figure>`;
}
