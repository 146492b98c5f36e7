import { createHash } from 'node:crypto';
import type { Report, Target } from '../types.ts';
import { codedSection } from './coded.ts';
import { coverageSection } from './coverage.ts';
import { detailsSection } from './details.ts';
import { heatMaps, type Measure } from './heat-map.ts';
import { type Content, html, Markup, section, tabs } from './markup.ts';
import { SCRIPT } from './script.ts';
import { sidesChart } from './sides.ts';
import { STYLE } from './style.ts';
import { Trends } from './trend-chart.ts';
import { View } from './view.ts';

/** The report as one HTML page, which loads nothing. */
export function renderReport(report: Report): string {
  const view = new View(report);
  const { words } = view;
  const parts: Array<[string, { title: string }, Content]> = [
    ['coverage', words.coverage, coverageSection(view)],
    ['coded', words.coded, report.coded && codedSection(view, report.coded)],
    ['aspects', words.aspects, aspectSection(view)],
    ['trends', words.trends, trendSection(view)],
    ['actors', words.actors, actorSection(view)],
    ['details', words.details, view.groups.length > 0 && detailsSection(view)],
    ['notes', words.notes, notesSection(view)],
  ];
  const shown = parts.filter(([, , content]) => content);
  const scriptHash = createHash('sha256').update(SCRIPT).digest('base64');
  return html`<!doctype html><html lang="${report.language}"><head><meta charset="utf-8"><meta name="generator" content="Hustings">
    <meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'; script-src 'sha256-${scriptHash}'">
    <meta name="viewport" content="width=device-width, initial-scale=1"><link rel="icon" href="data:,">
    <title>${report.title} · ${words.kicker}</title><style>${new Markup(STYLE)}</style></head><body>
    <header><p class="kicker">${words.kicker}</p><h1>${report.title}</h1>${report.by.length > 0 && html`<p>${words.groupedBy(report.by.join(', '))}</p>`}</header>
    <nav><div>${shown.map(([id, { title }]) => html`<a href="#${id}">${title}</a>`)}</div></nav>
    <main>${shown.map(([, , content]) => content)}</main>
    <dialog><article><button type="button" class="close">${words.close}</button><h3></h3><p class="aside"></p><div class="cell"></div>
    <p class="aside">${words.marks}</p></article></dialog>
    <script>${new Markup(SCRIPT)}</script></body></html>`.text;
}

function ofKind(targets: Target[], kind: Target['kind']): Target[] {
  return targets.filter((target) => target.kind === kind);
}

function measureTabs(
  view: View,
  name: string,
  measures: Measure[],
  chart: (measure: Measure) => Content,
): Markup {
  const { howOften, frames } = view.words;
  return tabs(
    name,
    measures.map((measure) => [measure === 'rate' ? howOften : frames[measure], chart(measure)]),
  );
}

function aspectSection(view: View): Content {
  const { words, report } = view;
  const aspects = ofKind(view.targets, 'aspect');
  const spoken = aspects.filter((aspect) => view.groups.some(({ cells }) => cells.get(aspect)?.all.mentions));
  if (spoken.length === 0)
    return section('aspects', { title: words.aspects.title, lead: words.aspects.none }, '');
  return section('aspects', words.aspects, [
    measureTabs(view, 'aspects', [...view.framesOf(spoken), 'rate'], (measure) =>
      heatMaps(view, spoken, measure),
    ),
    view.omitted(
      words.coverage.groups,
      view.groups.length,
      report.groups.filter(({ sentences }) => sentences > 0).length,
    ),
    view.omitted(words.details.plural, aspects.length, ofKind(report.targets, 'aspect').length),
    html`<p class="aside">${words.aspects.caveat}</p>`,
  ]);
}

function trendSection(view: View): Content {
  if (!view.report.period) return false;
  const trends = new Trends(view);
  if (trends.targets.length === 0) return false;
  const charts = measureTabs(view, 'trends', [...view.framesOf(trends.targets), 'rate'], (measure) =>
    trends.chart(measure),
  );
  return section('trends', view.words.trends, [charts, trends.omitted]);
}

function actorSection(view: View): Content {
  const { words, report } = view;
  const [actors, sides] = [ofKind(view.targets, 'actor'), ofKind(view.targets, 'side')];
  if (actors.length === 0 || view.groups.length === 0) return false;
  const sided = view.groups.filter(({ cells }) => sides.some((side) => cells.has(side)));
  return section('actors', words.actors, [
    view.paged(sided, (groups) => sidesChart(view, groups, sides)),
    html`<h3>${words.actors.each}</h3>`,
    measureTabs(view, 'actors', ['all', ...view.framesOf(actors).slice(0, -1), 'rate'], (measure) =>
      heatMaps(view, actors, measure),
    ),
    view.omitted(words.actors.plural, actors.length, ofKind(report.targets, 'actor').length),
  ]);
}

/** With coded rows, the methods stand beside the corrected figures. */
function notesSection({ words, report }: View): Markup {
  return section('notes', words.notes, [
    html`<ul>${report.notes.map((note) => html`<li>${note}</li>`)}</ul>`,
    !report.coded && html`<h3>${words.methods}</h3><p class="methods">${report.methods}</p>`,
  ]);
}
