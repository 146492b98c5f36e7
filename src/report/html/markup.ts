/** Text that is already HTML or SVG. Anything else that is put into a page is escaped. */
export class Markup {
  constructor(readonly text: string) {}
}

export type Content = Markup | string | number | false | null | undefined | Content[];

const ESCAPES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };
/** XML forbids control characters, and the marks of direction could reverse what follows a user's text. */
const UNSAFE = /[&<>"\p{Cc}\p{Cs}\u202A-\u202E\u2066-\u2069\uFFFE\uFFFF]/gu;

function textOf(content: Content): string {
  if (content instanceof Markup) return content.text;
  if (Array.isArray(content)) return content.map(textOf).join('');
  if (typeof content === 'number') return String(Math.round(content * 10) / 10);
  return (content || '').replace(UNSAFE, (character) => ESCAPES[character] ?? ' ');
}

/** A template's line breaks and indents are dropped, so break lines only between tags. */
export function html(parts: TemplateStringsArray, ...contents: Content[]): Markup {
  return new Markup(parts.map((part, at) => part.replace(/\n */g, '') + textOf(contents[at])).join(''));
}

export function clipped(text: string, most: number): string {
  return text.length > most ? `${text.slice(0, most - 1).trimEnd()}…` : text;
}

/** One pane at a time, by radio buttons, so that it works without a script. */
export function tabs(name: string, panes: Array<[title: string, content: Content]>): Markup {
  const parts = panes.map(
    (
      [title, content],
      at,
    ) => html`<input type="radio" name="${name}" id="${name}-${at}"${at === 0 && ' checked'}>
      <label for="${name}-${at}">${title}</label><div class="pane">${content}</div>`,
  );
  return html`<div class="tabs">${parts}</div>`;
}

export function section(
  id: string,
  { title, lead }: { title: string; lead?: string },
  content: Content,
): Markup {
  return html`<section id="${id}"><h2>${title}</h2>${lead && html`<p class="lead">${lead}</p>`}${content}</section>`;
}

export function row(head: Content, cells: Content[]): Markup {
  return html`<tr><th>${head}</th>${cells.map((cell) => html`<td>${cell}</td>`)}</tr>`;
}

export function headings(titles: Content[]): Markup {
  return html`<tr>${titles.map((title) => html`<th>${title}</th>`)}</tr>`;
}

export function table(head: Content, body: Content, kind = ''): Markup {
  return html`<div class="scroll ${kind}"><table><thead>${head}</thead><tbody>${body}</tbody></table></div>`;
}
