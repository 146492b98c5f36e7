import { parseDocument } from 'yaml';
import { isObject } from '../json-lines.ts';
import { textOf } from './bytes.ts';
import { parse, textIn, UNSEEN } from './dom.ts';
import type { Content } from './extract.ts';
import { prose } from './prose.ts';

const FRONT_MATTER = /^---[ \t]*\n(.*?\n)(?:---|\.\.\.)[ \t]*(?:\n|$)/s;
/** A longer row of tildes is an ornament. */
const FENCE = /^\s*(`{3,}(?!.*`)|~{3,5}(?!~))/;
const TABLE_RULE = /^(?=.*\|)(?=.*-)[ |:-]+$/;
const CODE = /(`+)([^`\n]+)\1/g;
const TAG =
  /<(?:!--|\/?([a-z][a-z\d-]*)(?:\s+[\w:-]+(?:\s*=\s*(?:"[^"<]*"|'[^'<]*'|[^\s<>"']+))?)*\s*\/?>)?/gi;
const ESCAPED = /\\([!-/:-@[-`{-~])/g;

/** In order. An escaped mark is hidden from these as an entity. */
const INLINE: Array<[RegExp, string]> = [
  [/!\[[^[\]]*\](?:\([^()]*\)|\[[^[\]]*\])/g, ''],
  [/\[\^[^[\]]+\]:?/g, ''],
  [/\[([^[\]]*)\](?:\((?:[^()]|\([^()]*\))*\)|\[[^[\]]*\])/g, '$1'],
  [/<[a-z]+:[^\s<>]+>/gi, ''],
  ...[3, 2, 1].map((count): [RegExp, string] => [
    new RegExp(String.raw`\*{${count}}(?=[^\s*])((?:[^*\n]|\n(?!\n)|\*[^*\n]+\*)+?)(?<=\S)\*{${count}}`, 'g'),
    '$1',
  ]),
  [/(?<![\p{L}\d_])(_{1,3})(?=[^\s_])((?:[^_\n]|\n(?!\n))+)(?<=\S)\1(?![\p{L}\d])/gu, '$2'],
  [/~~([^~\n]+)~~/g, '$1'],
  [/\\$/gm, ''],
];

/** The words that a reader of the rendered page sees, less blocks of code. Front matter becomes metadata. */
export async function readMarkdown(bytes: Buffer): Promise<Content> {
  const source = (await textOf(bytes)).replace(/\r\n?/g, '\n');
  const [matter = '', yaml = ''] = FRONT_MATTER.exec(source) ?? [];
  const fields = parseDocument(yaml, { schema: 'failsafe' });
  const metadata: unknown = fields.errors.length === 0 && fields.toJS();
  const body = isObject(metadata) ? source.slice(matter.length) : source;
  const blocks = [...linesOf(body.replace(ESCAPED, (_, mark) => `&#${mark.charCodeAt(0)};`))].join('\n');
  const uncoded = blocks.replace(CODE, (_, _marks, code) => code.replaceAll('<', '&lt;'));
  const html = withStrayTagsAsText(
    INLINE.reduce((text, [pattern, kept]) => text.replace(pattern, kept), uncoded),
  );
  return { parts: prose(textIn(parse(`<pre>${html}</pre>`)), isObject(metadata) ? metadata : {}) };
}

/** The "<" of "a<b", or a `<script>` or a comment that nothing closes, would swallow the rest of the text. */
function withStrayTagsAsText(html: string): string {
  const ends = new Set(html.toLowerCase().match(/<\/[a-z]+|-->/g));
  return html.replace(TAG, (tag, written = '') => {
    const name = written.toLowerCase();
    const isWhole = name ? !UNSEEN.test(name) || ends.has(`</${name}`) : tag === '<!--' && ends.has('-->');
    return isWhole ? tag : `&lt;${tag.slice(1)}`;
  });
}

/** Each line without its block's markup. Headings, items and cells get empty lines around them. */
function* linesOf(source: string): Generator<string> {
  const lines = source.split('\n').map((line) => line.replace(/^(?: {0,3}> ?)+/, ''));
  const lastFence = lines.findLastIndex((line) => FENCE.test(line));
  let fence: string | undefined;
  let isTable = false;
  let previous = '';
  for (const [at, line] of lines.entries()) {
    const [, marks] = FENCE.exec(line) ?? [];
    // Prose is indented too, by those who do not know that it makes code.
    const isCode = previous === '' && /^(?: {4}|\t)(?!\s*(?:[-*+]|\d+[.)]) ).*(?:[={}]|\w\()/.test(line);
    const isMarkup = /^\s*(?:[-*_=~][-*_=~ ]{2,}|\[[^^\]][^\]]*\]:\s*\S+(?:\s+["'(].*)?)$/.test(line);
    isTable = line.includes('|') && (isTable || TABLE_RULE.test(lines[at + 1] ?? ''));
    if (fence || marks || isCode || isMarkup || TABLE_RULE.test(line)) previous = '';
    else if (isTable) previous = line.replaceAll('|', '\n\n');
    else {
      previous = line
        .replace(/^ {0,3}#{1,6}\s+(.*?)(?:\s#+\s*)?$/, '\n$1\n')
        .replace(/^\s*(?:[-*+]|\d{1,3}[.)])\s+(?:\[[ xX]\]\s+)?/, '\n');
    }
    if (fence && marks?.startsWith(fence)) fence = undefined;
    // One that is never closed hides nothing.
    else if (at < lastFence) fence ??= marks;
    yield previous;
  }
}
