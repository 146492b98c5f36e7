import { FEW_MENTIONS, hasFewMentions, isDoubtful } from '../thin.ts';
import type { Figures, FrameChoice, GroupReport, Target } from '../types.ts';
import { colourAt, FAINT, figure, INK, RATE_COLOURS, RULE, TONE_COLOURS, TOP, widthOf } from './chart.ts';
import { type Content, clipped, html, type Markup } from './markup.ts';
import { starOf, type View } from './view.ts';

const [ROW, BASELINE, NARROWEST, WIDEST, ROOM] = [26, 16, 46, 220, 880];

/** Net tone in a frame, or how often a target comes up. */
export type Measure = FrameChoice | 'rate';

export function titleOf({ words }: View, measure: Measure): string {
  return measure === 'rate' ? words.aspects.rate : `${words.net}: ${words.frames[measure].toLowerCase()}`;
}

interface Scale {
  stops: string[];
  ends: [string, string];
  /** The value that gets the deepest colour. */
  top: number;
  isSigned: boolean;
}

function scaleOf(view: View, targets: Target[], measure: Measure): Scale {
  const { negative, positive } = view.words.labels;
  if (measure !== 'rate')
    return { stops: TONE_COLOURS, ends: [`−1 ${negative}`, `+1 ${positive}`], top: 1, isSigned: true };
  // One scale serves all the charts, and a group of three sentences does not set its top.
  const cells = view.groups.flatMap(({ cells }) => targets.flatMap((target) => cells.get(target)?.all ?? []));
  const firm = cells.filter((figures) => !hasFewMentions(figures));
  const top = Math.max(
    0.01,
    ...(firm.length > 0 ? firm : cells).map(({ sentenceShare }) => sentenceShare.value),
  );
  return { stops: RATE_COLOURS, ends: ['0%', view.percent(top)], top, isSigned: false };
}

export function heatMaps(view: View, targets: Target[], measure: Measure): Content {
  const scale = scaleOf(view, targets, measure);
  return view.paged(view.groups, (groups) => heatMap(view, groups, targets, measure, scale));
}

function heatMap(
  view: View,
  groups: GroupReport[],
  targets: Target[],
  measure: Measure,
  scale: Scale,
): Markup {
  const [rows, columns] = [
    targets.map(({ name }) => clipped(name, 36)),
    groups.map(({ name }) => clipped(name, 34)),
  ];
  const left = widthOf(rows) + 22;
  const step = Math.round(Math.min(WIDEST, Math.max(NARROWEST, ROOM / groups.length)));
  const isSlanted = widthOf(columns) > step - 4;
  const slant = isSlanted ? widthOf(columns) * 0.71 : 0;
  const top = Math.round(TOP + 22 + slant);
  const bottom = top + ROW * rows.length;

  const heads = columns.map((name, at) =>
    isSlanted
      ? html`<text transform="translate(${left + step * (at + 0.4)} ${top - 7}) rotate(-45)">${name}</text>`
      : html`<text x="${left + step * (at + 0.5)}" y="${top - 8}" text-anchor="middle" font-weight="600">${name}</text>`,
  );
  const lines = targets.map((target, line) => {
    const tiles = groups.map((group, at) => {
      const figures = group.cells.get(target)?.[measure === 'rate' ? 'all' : measure];
      if (!figures?.mentions) return false;
      const isOwn = group.relations.get(target) === 'own';
      return html`<a href="#${view.anchorOf(group, target)}">${tile(view, figures, scale, { x: step * at, width: step - 2, isOwn })}</a>`;
    });
    return html`<g transform="translate(${left} ${top + ROW * line})"><text x="-9" y="${BASELINE}" text-anchor="end" font-size="12">${rows[line]}</text>
      <path d="M0 ${ROW - 1}h${step * groups.length - 2}" stroke="#f0f2f5"/>${tiles}</g>`;
  });

  const { marks, fewMentions, actors } = view.words;
  const key = [marks, fewMentions, ...(targets[0].kind === 'actor' ? [actors.own] : [])].join(' · ');
  const chart = {
    title: titleOf(view, measure),
    key,
    width: left + step * groups.length + Math.max(12, slant - step / 3),
    height: bottom + 34,
  };
  return figure(
    view,
    chart,
    html`${heads}<g text-anchor="middle" font-size="${step < 60 ? 10.5 : 12}">${lines}</g>${ramp(scale, bottom + 16)}`,
  );
}

/** A cell of few mentions fades. Such cells are the most extreme, and would draw the eye to what is least sure. */
function tile(
  view: View,
  figures: Figures,
  scale: Scale,
  { x, width, isOwn }: { x: number; width: number; isOwn: boolean },
): Markup {
  const estimate = (scale.isSigned && figures.tone?.net) || figures.sentenceShare;
  const format = scale.isSigned ? view.signed : view.percent;
  const firmness = hasFewMentions(figures) ? 0.15 + (0.55 * figures.mentions) / FEW_MENTIONS : 1;
  const depth = Math.min(1, estimate.value / scale.top) * firmness * (isDoubtful(figures) ? 0.5 : 1);
  const colour = colourAt(scale.stops, scale.isSigned ? (depth + 1) / 2 : depth);
  const count = `n=${view.count(figures.mentions)}`;
  const text = format(estimate.value) + starOf(figures);
  const style = [
    Math.abs(depth) > 0.72 && html` fill="#fff"`,
    hasFewMentions(figures) && html` font-style="italic"`,
  ];
  return html`<title>${view.range(estimate, format)}, ${count}</title>
    <path d="M${x} 0h${width}v${ROW - 2}h-${width}z" fill="${colour}"/>
    ${isOwn && html`<path d="M${x + 1} 1h${width - 2}v${ROW - 4}h-${width - 2}z" fill="none" stroke="${INK}"/>`}
    <text x="${x + width / 2}" y="${BASELINE}"${style}>${text}${width > 105 && html`<tspan dx="8" font-size="10">${count}</tspan>`}</text>`;
}

function ramp({ stops, ends }: Scale, y: number): Markup {
  const left = widthOf([ends[0]]) + 16;
  const steps = Array.from(
    { length: 11 },
    (_, at) => html`<path d="M${left + 16 * at} ${y}h16v10h-16z" fill="${colourAt(stops, at / 10)}"/>`,
  );
  return html`<g font-size="11" fill="${FAINT}"><text x="12" y="${y + 9}">${ends[0]}</text>${steps}
    <path d="M${left} ${y}h176v10h-176z" fill="none" stroke="${RULE}"/><text x="${left + 184}" y="${y + 9}">${ends[1]}</text></g>`;
}
