import { MEASURES, type Measure } from '../../validation/figures.ts';
import { type Coded, SOURCES } from '../types.ts';
import { SERIES } from './chart.ts';
import { intervalChart } from './interval-chart.ts';
import { type Content, clipped, headings, html, type Markup, row, section, table, tabs } from './markup.ts';
import type { View } from './view.ts';

const [MOST_CHARTED, MOST_ROWS] = [12, 400];
const SOURCE_SERIES = { raw: SERIES[4], coders: SERIES[5], corrected: SERIES[0] };

export function codedSection(view: View, coded: Coded): Markup {
  const { words } = view;
  const names: Record<Measure, string> = { ...words.labels, net: words.net, mention: words.howOften };
  const measures = [...MEASURES.slice(1), MEASURES[0]];
  return section('coded', words.coded, [
    tabs(
      'coded',
      measures.map((measure) => [names[measure], pane(view, coded, measure, names[measure])]),
    ),
    html`<h3>${words.methods}</h3><p class="methods">${view.report.methods}</p>`,
  ]);
}

function pane(view: View, { cells: all, differences }: Coded, measure: Measure, title: string): Content {
  const { words } = view;
  // Mentions of all the aspects together are no share of the sentences.
  const isShown = ({ aspect }: { aspect: string | null }): boolean =>
    measure !== 'mention' || aspect !== null;
  const cells = all.filter((cell) => isShown(cell) && (cell.raw.positive || cell.codedMentions > 0));
  const firm = cells.filter(({ corrected }) => corrected?.[measure]);
  const rest = cells.filter(({ corrected }) => !corrected?.[measure]);
  const gaps = differences.filter((gap) => isShown(gap) && gap.corrected[measure]);
  const format = measure === 'net' ? view.signed : view.percent;
  const sources = SOURCES.map((source) => words.coded.sources[source]);

  const list = <Item>(items: Item[], titles: string[], rowOf: (item: Item) => Markup): Content => [
    table(headings(titles), items.slice(0, MOST_ROWS).map(rowOf), 'long named'),
    view.omitted(words.coded.cells, Math.min(items.length, MOST_ROWS), items.length),
  ];
  const cellList = (some: Coded['cells']): Content =>
    list(some, [words.group, words.kinds.aspect, words.coded.rows, ...sources], (cell) => {
      const [raw, coders, corrected] = SOURCES.map((source) => {
        const estimate = cell[source]?.[measure];
        return estimate && view.estimate(estimate, format);
      });
      const last = corrected
        ? html`<b>${corrected}</b>`
        : html`<em>${words.coded.reasons[cell.reason ?? 'few_misses']}</em>`;
      return row(clipped(cell.groupName, 80), [
        cell.aspectName,
        view.count(cell.codedRows),
        raw,
        coders,
        last,
      ]);
    });
  const gapList = list(gaps, [words.coverage.groups, words.kinds.aspect, ...sources], (gap) =>
    row(gap.groupNames.map((name) => clipped(name, 60)).join(' − '), [
      gap.aspectName,
      ...SOURCES.map((source) => {
        const estimate = gap[source][measure];
        return estimate && view.estimate(estimate, measure === 'net' ? view.signed : view.points);
      }),
    ]),
  );
  const folded = (name: string, count: number, content: Content, isOpen = false): Content =>
    count > 0 &&
    html`<details${isOpen && ' open'}><summary>${name} (${view.count(count)})</summary>${content}</details>`;
  return [
    firm.length > 0 && [chart(view, firm, measure, title), cellList(firm)],
    folded(words.coded.differences, gaps.length, gapList),
    folded(words.coded.uncorrected, rest.length, cellList(rest), firm.length === 0),
  ];
}

/** The cells that have the most coded rows. */
function chart(view: View, cells: Coded['cells'], measure: Measure, title: string): Markup {
  const most = cells.toSorted((a, b) => b.codedRows - a.codedRows).slice(0, MOST_CHARTED);
  const blocks = cells
    .filter((cell) => most.includes(cell))
    .map((cell) => ({
      name: `${clipped(cell.groupName, 24)}: ${cell.aspectName}`,
      lines: SOURCES.flatMap((source) => {
        const estimate = cell[source]?.[measure];
        return estimate
          ? { name: view.words.coded.sources[source], series: SOURCE_SERIES[source], estimate }
          : [];
      }),
    }));
  const highest = Math.max(...blocks.flatMap(({ lines }) => lines.map(({ estimate }) => estimate.high)));
  const top = measure === 'net' ? undefined : ([0.04, 0.2, 0.4].find((round) => round >= highest) ?? 1);
  return intervalChart(view, { title, key: view.words.coded.key, top, blocks });
}
