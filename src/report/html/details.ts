import { FRAMES, POLARITIES } from '../../labels.ts';
import { groupBy } from '../../stats/group.ts';
import { sum } from '../../stats/vectors.ts';
import type { Cell, Example, Figures, GroupReport, Target } from '../types.ts';
import { type Content, clipped, headings, html, type Markup, row, section, table } from './markup.ts';
import { starOf, type View } from './view.ts';

/** Fewer are shown of each cell until the page holds no more sentences than this, but one always is. */
const MOST_EXAMPLES = 10_000;
const LONGEST_EXAMPLE = 1000;

export function detailsSection(view: View): Markup {
  const pools = view.groups.flatMap((group) =>
    view.targets.flatMap((target) => [...framed(group, target).values()].map(({ length }) => length)),
  );
  let each = pools.reduce((most, size) => Math.max(most, size), 1);
  while (each > 1 && sum(pools.map((size) => Math.min(size, each))) > MOST_EXAMPLES) each--;
  return section('details', view.words.details, [
    view.groups.map((group) => groupDetails(view, group, each)),
    html`<p class="aside">${POLARITIES.map((label) => html`<span class="key ${label}">${view.words.labels[label]}</span>`)}${view.words.marks}</p>`,
  ]);
}

function framed({ examples }: GroupReport, target: Target): Map<Example['frame'], Example[]> {
  return groupBy(examples.get(target) ?? [], ({ frame }) => frame);
}

function groupDetails(view: View, group: GroupReport, each: number): Markup {
  const { words } = view;
  const spoken = view.spokenOf(group);
  const silent = view.targets.filter((target) => target.kind === 'aspect' && !spoken.includes(target));
  const lists = [...groupBy(spoken, ({ kind }) => kind)].map(([kind, targets]) => {
    const titles = [
      words.kinds[kind],
      words.sentences,
      words.documents,
      ...FRAMES.map((frame) => words.frames[frame]),
    ];
    return html`<div class="line head">${titles.map((title) => html`<span>${title}</span>`)}</div>${targets.map((target) => cellDetails(view, group, target, each))}`;
  });
  return html`<details class="group"${view.groups.length === 1 && ' open'}><summary><b>${clipped(group.name, 120)}</b>
    <small>${words.documents}: ${view.count(group.documents)} · ${words.sentences}: ${view.count(group.sentences)} · ${words.coverage.resampled} ${words.coverage.units[group.resampled]}</small></summary>
    ${lists}${silent.length > 0 && html`<p class="aside">${words.details.never}: ${silent.map(({ name }) => name).join(', ')}.</p>`}</details>`;
}

function cellDetails(view: View, group: GroupReport, target: Target, each: number): Markup {
  const { words } = view;
  const cell = group.cells.get(target) as Cell;
  const nets = FRAMES.map((frame) => {
    const figures = cell[frame];
    return figures?.tone && html`${bar(figures)}${view.signed(figures.tone.net.value)}${starOf(figures)}`;
  });
  const summary = [
    target.name,
    words.of(cell.all.sentences, group.sentences),
    words.of(cell.all.documents, group.documents),
    ...nets,
  ];
  const head = headings([
    '',
    words.sentences,
    words.documents,
    ...POLARITIES.map((label) => words.labels[label]),
    words.net,
  ]);
  const rows = ([...FRAMES, 'all'] as const).map(
    (frame) => cell[frame] && row(words.frames[frame], figureCells(view, cell[frame])),
  );
  const drawn = framed(group, target);
  const lists = [...FRAMES, null].map((frame) => {
    const examples = drawn.get(frame)?.slice(0, each);
    const { sentences } = (frame && cell[frame]) || cell.all;
    return (
      examples &&
      html`<h4>${words.frames[frame ?? 'all']}<small>${words.details.drawn(examples.length, sentences)}</small></h4>${examples.map((example) => quote(view, example, target))}`
    );
  });
  return html`<details><summary class="line">${summary.map((part) => html`<span>${part}</span>`)}</summary>
    <div id="${view.anchorOf(group, target)}" class="cell">${table(head, rows)}${lists}</div></details>`;
}

function figureCells(view: View, figures: Figures): Content[] {
  const { sentences, documents, sentenceShare, documentShare, tone } = figures;
  return [
    html`${view.count(sentences)} · ${view.estimate(sentenceShare, view.percent)}`,
    html`${view.count(documents)} · ${view.estimate(documentShare, view.percent)}`,
    ...POLARITIES.map((label) => tone && view.estimate(tone[label], view.percent)),
    tone && view.estimate(tone.net, view.signed, starOf(figures)),
  ];
}

/** The three shares, which the style sheet draws. */
function bar({ counts, mentions }: Figures): Markup {
  const [positive, neutral] = [counts.positive, counts.positive + counts.neutral].map((count) =>
    Math.round((100 * count) / mentions),
  );
  return html`<i style="--a:${positive}%;--b:${neutral}%"></i>`;
}

/** Under a side, a sentence says which of its actors the label is for. */
function quote(
  { words, report }: View,
  { aspect, label, text, document, page }: Example,
  { kind }: Target,
): Markup {
  const actor =
    kind === 'side' && report.targets.find((target) => target.kind === 'actor' && target.id === aspect);
  return html`<blockquote class="${label}">${clipped(text, LONGEST_EXAMPLE)}
    <cite><b>${words.labels[label]}${actor && `: ${actor.name}`}</b> ${clipped(document, 200)}${page !== null && `, ${words.details.page(page)}`}</cite></blockquote>`;
}
