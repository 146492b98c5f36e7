import { hasFewMentions } from '../thin.ts';
import type { Figures, FrameChoice, GroupReport, Target } from '../types.ts';
import { colourAt, FAINT, figure, INK, RATE_COLOURS, RULE, TONE_COLOURS, TOP, widthOf } from './chart.ts';
import { type Content, clipped, html, type Markup } from './markup.ts';
import { starOf, type View } from './view.ts';

const [ROW, NARROWEST, WIDEST, ROOM] = [24, 44, 190, 860];

/** Net tone in a frame, or how often a target comes up. */
export type Measure = FrameChoice | 'rate';

export function titleOf({ words }: View, measure: Measure): string {
  return measure === 'rate' ? words.aspects.rate : `${words.net}: ${words.frames[measure].toLowerCase()}`;
}

interface Scale {
  stops: string[];
  ends: [string, string];
  /** Where a cell lies along the stops, what it says, and its interval. */
  read(figures: Figures): { place: number; text: string; range: string; isDark: boolean; isThin: boolean };
}

function toneScale(view: View): Scale {
  return {
    stops: TONE_COLOURS,
    ends: [`−1 ${view.words.labels.negative}`, `+1 ${view.words.labels.positive}`],
    read(figures) {
      const { net } = figures.tone as NonNullable<Figures['tone']>;
      const [text, range] = [view.signed(net.value), view.range(net, view.signed)];
      return {
        place: (net.value + 1) / 2,
        text,
        range,
        isDark: Math.abs(net.value) > 0.75,
        isThin: hasFewMentions(figures),
      };
    },
  };
}

/** One scale serves all the charts. A group of three sentences does not set its top. */
function rateScale(view: View, targets: Target[]): Scale {
  const cells = view.groups.flatMap(({ cells }) => targets.flatMap((target) => cells.get(target)?.all ?? []));
  const firm = cells.filter((figures) => !hasFewMentions(figures));
  const top = Math.max(
    0.01,
    ...(firm.length > 0 ? firm : cells).map(({ sentenceShare }) => sentenceShare.value),
  );
  return {
    stops: RATE_COLOURS,
    ends: ['0%', view.percent(top)],
    read(figures) {
      const share = figures.sentenceShare;
      const place = Math.min(1, share.value / top);
      return {
        place,
        text: view.percent(share.value),
        range: view.range(share, view.percent),
        isDark: place > 0.68,
        isThin: hasFewMentions(figures),
      };
    },
  };
}

export function heatMaps(view: View, targets: Target[], measure: Measure): Content {
  const scale = measure === 'rate' ? rateScale(view, targets) : toneScale(view);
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
    return html`<g transform="translate(${left} ${top + ROW * line})"><text x="-9" y="15" text-anchor="end" font-size="12">${rows[line]}</text>
      <path d="M0 ${ROW - 1}h${step * groups.length - 2}" stroke="#f0f2f5"/>${tiles}</g>`;
  });

  const { fewDocuments, fewMentions, actors } = view.words;
  const key = [fewDocuments, fewMentions, ...(targets[0].kind === 'actor' ? [actors.own] : [])].join(' · ');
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

/** A cell of few mentions keeps only a strip of its colour, or the eye would go to what is least sure. */
function tile(
  view: View,
  figures: Figures,
  scale: Scale,
  { x, width, isOwn }: { x: number; width: number; isOwn: boolean },
): Markup {
  const { place, text, range, isDark, isThin } = scale.read(figures);
  const colour = colourAt(scale.stops, place);
  const count = `n=${view.count(figures.mentions)}`;
  const ink = isThin ? FAINT : isDark ? '#fff' : undefined;
  return html`<title>${range}, ${count}</title>
    <path d="M${x} 0h${width}v22h-${width}z" fill="${isThin ? '#fff' : colour}"${isOwn && html` stroke="${INK}" stroke-width="1.5"`}/>
    ${isThin && html`<path d="M${x + width / 2 - 12} 20h24" stroke="${colour}" stroke-width="2.5"/>`}
    <text x="${x + width / 2}" y="15"${ink && html` fill="${ink}"`}>${text}${starOf(figures)}${width > 105 && html`<tspan dx="7" font-size="10">${count}</tspan>`}</text>`;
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
