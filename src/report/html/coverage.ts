import { sum } from '../../stats/vectors.ts';
import type { GroupReport } from '../types.ts';
import { type Content, clipped, headings, html, type Markup, row, section, table } from './markup.ts';
import { largest, type View } from './view.ts';

const [MOST_GROUPS, MOST_FAULTS] = [1000, 200];

type Column = [title: string, count: (group: GroupReport) => number, isLoss?: boolean];

export function coverageSection(view: View): Markup {
  const { words, report } = view;
  const { coverage } = words;
  const total = (count: Column[1]): number => sum(report.groups.map(count));
  const tiles = [
    [
      words.of(
        total(({ coverage }) => coverage.documents - coverage.unread),
        total(({ coverage }) => coverage.documents),
      ),
      coverage.readDocuments,
    ],
    [
      words.of(
        total(({ sentences }) => sentences),
        total(({ coverage }) => coverage.sentences),
      ),
      coverage.countedSentences,
    ],
    [view.count(report.groups.length), coverage.groups.toLowerCase()],
  ];
  return section('coverage', coverage, [
    html`<div class="tiles">${tiles.map(([figure, name]) => html`<div><b>${figure}</b>${name}</div>`)}</div>`,
    groupTable(view),
    faultTable(view),
    report.warnings.length > 0 &&
      html`<ul class="warnings">${report.warnings.map((warning) => html`<li>${clipped(warning, 900)}</li>`)}</ul>`,
  ]);
}

function groupTable(view: View): Content {
  const { words, report } = view;
  const { coverage } = words;
  const documents: Column[] = [
    [coverage.found, (group) => group.coverage.documents],
    [coverage.unread, (group) => group.coverage.unread, true],
    [coverage.partlyRead, (group) => group.coverage.partlyRead, true],
    [coverage.counted, (group) => group.documents],
  ];
  if (report.period) documents.push([coverage.undated, (group) => group.coverage.undated]);
  const sentences: Column[] = [
    [coverage.found, (group) => group.coverage.sentences],
    [coverage.copies, (group) => group.coverage.copies],
    [coverage.forwarded, (group) => group.coverage.forwarded],
    [coverage.failed, (group) => group.coverage.failed, true],
    [coverage.counted, (group) => group.sentences],
    [coverage.absent, (group) => group.coverage.absent],
  ];
  const names: Column[] = report.groups.some(({ coverage }) => coverage.quoted + coverage.ambiguous > 0)
    ? [
        [coverage.quoted, (group) => group.coverage.quoted],
        [coverage.ambiguous, (group) => group.coverage.ambiguous],
      ]
    : [];
  const columns = [...documents, ...sentences, ...names];
  const cells = (groups: GroupReport[]): Content[] =>
    columns.map(([, count, isLoss]) => {
      const value = sum(groups.map(count));
      return value === 0
        ? html`<span class="nil">0</span>`
        : isLoss
          ? html`<mark>${view.count(value)}</mark>`
          : view.count(value);
    });

  const spans = [
    [words.documents, documents],
    [words.sentences, sentences],
    [coverage.leftOut, names],
  ] as const;
  const head = html`<tr class="spans"><td></td>${spans.map(([title, { length }]) => length > 0 && html`<th colspan="${length}">${title}</th>`)}<td></td></tr>
    ${headings([words.group, ...columns.map(([title]) => title), coverage.resampled])}`;
  const groups = report.groups.length > MOST_GROUPS ? largest(report.groups, MOST_GROUPS) : report.groups;
  const body = [
    groups.length > 1 && row(html`<b>${words.total}</b>`, [...cells(report.groups), '']),
    groups.map((group) =>
      row(clipped(group.name, 80), [
        ...cells([group]),
        group.sentences > 0 && coverage.units[group.resampled],
      ]),
    ),
  ];
  return [table(head, body, 'long'), view.omitted(coverage.groups, groups.length, report.groups.length)];
}

function faultTable(view: View): Content {
  const { words, report } = view;
  const { coverage } = words;
  // Whole files first: a sentence in another language is the smaller loss.
  const faults = report.groups
    .flatMap(({ name, faults }) => faults.map((fault) => ({ group: name, ...fault })))
    .sort((a, b) => (b.sentences || Infinity) - (a.sentences || Infinity) || 0);
  const rows = [
    ...faults.map(({ document, group, code, message, sentences }) => [
      document,
      group,
      sentences ? view.count(sentences) : coverage.wholeFile,
      `${code}: ${message}`,
    ]),
    ...report.ignored.map(({ name, reason }) => [name, '', coverage.ignored, reason]),
  ];
  if (rows.length === 0) return false;
  const shown = rows.slice(0, MOST_FAULTS).map((cells) => cells.map((cell) => clipped(cell, 300)));
  const head = headings([coverage.document, words.group, words.sentences, coverage.cause]);
  return html`<details${faults.length > 0 && rows.length <= 8 && ' open'}><summary>${coverage.faults} (${view.count(rows.length)})</summary>
    ${table(
      head,
      shown.map(([document, ...rest]) => row(document, rest)),
      'prose long',
    )}${view.omitted(coverage.faults, shown.length, rows.length)}</details>`;
}
