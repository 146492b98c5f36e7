import { hasFewDocuments, hasFewMentions } from '../thin.ts';
import type { GroupReport, Target } from '../types.ts';
import { FAINT, figure, marker, RULE, SERIES, TOP, widthOf } from './chart.ts';
import { clipped, html, type Markup } from './markup.ts';
import { starOf, type View } from './view.ts';

const [LINE, GAP, WIDTH] = [20, 12, 520];
const SIDES = new Map([
  ['own', SERIES[0]],
  ['ally', SERIES[2]],
  ['rival', SERIES[1]],
]);

/** Each group's net tone towards its own side and towards its rivals, with intervals. */
export function sidesChart(view: View, groups: GroupReport[], sides: Target[]): Markup {
  const names = groups.map(({ name }) => clipped(name, 34));
  const middle = widthOf(names) * 1.1 + 24;
  const left = middle + widthOf(sides.map(({ name }) => name)) + 16;
  const xOf = (tone: number): number => left + (WIDTH * (tone + 1)) / 2;
  let y = TOP + 6;

  const rows = groups.map((group, at) => {
    const head = html`<path d="M12 ${y}H${left + WIDTH + 130}" stroke="${RULE}"/><text x="12" y="${y + LINE}" font-weight="600">${names[at]}</text>`;
    const lines = [...SIDES].map(([id, series]) => {
      const side = sides.find((target) => target.id === id);
      const figures = side && group.cells.get(side)?.all;
      if (!side || !figures?.tone) return false;
      const { net } = figures.tone;
      y += LINE;
      return html`<a href="#${view.anchorOf(group, side)}"><text x="${middle}" y="${y}">${side.name}</text>
        <path d="M${xOf(net.low)} ${y - 4}H${xOf(net.high)}" stroke="${series.colour}" stroke-width="2" opacity=".55"/>
        ${marker(series, xOf(net.value), y - 4, hasFewMentions(figures) || hasFewDocuments(figures), view.range(net, view.signed))}
        <text x="${left + WIDTH + 16}" y="${y}">${view.signed(net.value)}${starOf(figures)}</text>
        <text x="${left + WIDTH + 66}" y="${y}" fill="${FAINT}">n=${view.count(figures.mentions)}</text></a>`;
    });
    y += GAP;
    return [head, lines];
  });

  const ticks = [-1, -0.5, 0, 0.5, 1].map(
    (tone) => html`<path d="M${xOf(tone)} ${TOP + 6}V${y}" stroke="${tone === 0 ? FAINT : RULE}"/>
      <text x="${xOf(tone)}" y="${y + 15}" text-anchor="middle" font-size="11" fill="${FAINT}">${view.signed(tone)}</text>`,
  );
  const { net, actors, trends, fewDocuments } = view.words;
  const title = `${net}: ${actors.sides.toLowerCase()}`;
  return figure(
    view,
    { title, key: `${fewDocuments} · ${trends.hollow}`, width: left + WIDTH + 142, height: y + 20 },
    [ticks, rows],
  );
}
