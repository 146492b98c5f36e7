import type { Finding } from '../analyzer/types.ts';
import type { Codebook } from '../codebook/codebook.ts';
import type { Polarity } from '../labels.ts';
import { ask } from './api.ts';
import { attempt, byId, make } from './dom.ts';
import { explanationOf, SIGNS } from './explanation.ts';
import { language, words } from './words.ts';

let shown: { text: string; results: Finding[]; codebook: Codebook; chosen?: Finding } | undefined;

export function startReading(): void {
  const [form, field] = [byId<HTMLFormElement>('paste'), byId<HTMLTextAreaElement>('text')];
  form.onsubmit = (event) => {
    event.preventDefault();
    attempt(byId('text-status'), words().working, () => read(field.value));
  };
  byId('example').onclick = () => {
    field.value = words().example;
    form.requestSubmit();
  };
}

async function read(text: string): Promise<void> {
  byId('reading').hidden = true;
  const body = JSON.stringify({ text, explain: true, offsets: 'utf16' });
  const [{ results }, codebook] = await Promise.all([
    ask<{ results: Finding[] }>('v1/analyze', { method: 'POST', body }),
    ask<Codebook>('v1/codebook'),
  ]);
  shown = { text, results, codebook, chosen: results.find(({ aspect }) => aspect !== null) };
  drawReading();
}

/** The text as it was pasted, each sentence tinted by its tone and followed by a button for each aspect. */
export function drawReading(): void {
  if (!shown) return;
  const { text, results, chosen } = shown;
  const sentences = new Map<number, Finding[]>();
  for (const finding of results)
    sentences.set(finding.start, [...(sentences.get(finding.start) ?? []), finding]);

  const page = make('div');
  let at = 0;
  for (const findings of sentences.values()) {
    const [{ start, end }] = findings;
    const marked = findings.filter(({ aspect, error }) => aspect !== null || error);
    if (marked.length === 0) continue;
    const [tone, ...others] = new Set(marked.map(({ label }) => label));
    const className = `sentence ${others.length === 0 ? (tone ?? '') : ''}`;
    const parts = chosen?.start === start ? withMarks(text, chosen) : [text.slice(start, end)];
    page.append(text.slice(at, start), make('span', { className }, ...parts), ...marked.map(chipOf));
    at = end;
  }
  page.append(text.slice(at));
  byId('findings').replaceChildren(page);
  byId('explanation').replaceChildren(...reasonsFor(chosen ?? results.find(({ error }) => error)));
  byId('reading').hidden = false;
}

function reasonsFor(finding: Finding | undefined): HTMLElement[] {
  if (!finding) return [make('p', {}, words().nothingFound)];
  if (finding.error) return [make('p', { className: 'fault' }, finding.error.message)];
  return explanationOf(nameOf(finding), finding);
}

/** A sentence, with the words that the deciding method went by marked. */
function withMarks(text: string, finding: Finding): Array<string | HTMLElement> {
  const { neural, rules } = (!finding.error && finding.explanation) || {};
  const spans = (!finding.error && finding.decidedBy === 'rules' ? rules?.terms : neural?.leanedOn) ?? [];
  const parts: Array<string | HTMLElement> = [];
  let at = finding.start;
  for (const { start, end } of spans.toSorted((a, b) => a.start - b.start)) {
    if (start < at) continue;
    parts.push(text.slice(at, start), make('mark', {}, text.slice(start, end)));
    at = end;
  }
  return [...parts, text.slice(at, finding.end)];
}

function chipOf(finding: Finding): HTMLElement {
  const tone = finding.error ? 'neutral' : (finding.label as Polarity);
  const onclick = (): void => {
    shown &&= { ...shown, chosen: finding };
    drawReading();
    byId('findings').querySelector<HTMLElement>('[aria-pressed=true]')?.focus();
  };
  const title = finding.error ? finding.error.message : words().labels[tone];
  const ariaPressed = String(finding === shown?.chosen);
  const caption = finding.error ? words().notScored : `${SIGNS[tone]} ${nameOf(finding)}`;
  return make('button', { type: 'button', className: `chip ${tone}`, title, ariaPressed, onclick }, caption);
}

function nameOf({ aspect }: Finding): string {
  const { aspects = [], actors = [] } = shown?.codebook ?? {};
  const name = aspects.find(({ id }) => id === aspect)?.name[language()];
  return name ?? actors.find(({ id }) => id === aspect)?.aliases[0] ?? String(aspect);
}
