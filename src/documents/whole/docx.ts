import { unzipSync, zipSync } from 'fflate';
import mammoth from 'mammoth';
import { checkOfficeFile } from './bytes.ts';
import type { Content, Request } from './extract.ts';
import { prose } from './prose.ts';

/** What we read of mammoth's tree, in which tracked changes are accepted already. */
interface Element {
  type: string;
  children?: Element[];
  value?: string;
  styleName?: string | null;
  numbering?: object | null;
  isBold?: boolean;
  alignment?: string | null;
}

interface Root extends Element {
  notes: { resolve(reference: Element): { body: Element[] } | null };
}

const SET_APART = /^(?:heading|title|subtitle|caption|list|toc|заголовок)/i;

/** The body, with its tables and text boxes, and then the footnotes. Comments, headers and footers are left out. */
export async function readDocx(buffer: Buffer, { name }: Request): Promise<Content> {
  checkOfficeFile(buffer, name, 'DOCX');
  let text = '';
  const transformDocument = (root: Root): Root => {
    const references: Element[] = [];
    const body = textOf(root, references);
    const notes = references.map((reference) => root.notes.resolve(reference)?.body ?? []);
    text = [body, ...notes.map((children) => textOf({ type: 'note', children }, []))].join('\n\n');
    return { ...root, children: [] };
  };
  await mammoth.convertToHtml(
    { buffer: withKnownElements(buffer) },
    { transformDocument, includeEmbeddedStyleMap: false },
  );
  return { parts: prose(text) };
}

/** Mammoth drops the elements that it does not know, such as a merged field, with their text. */
function withKnownElements(buffer: Buffer): Buffer {
  const parts = unzipSync(buffer, { filter: ({ name }) => /\.(?:xml|rels)$/i.test(name) });
  for (const [name, bytes] of Object.entries(parts)) {
    const xml = Buffer.from(bytes).toString('latin1');
    const known = xml
      .replace(/(<\/?w:)(?:fldSimple|dir|bdo)\b/g, '$1smartTag')
      .replace(/(<\/?w:)cr\b/g, '$1br');
    parts[name] = Buffer.from(known, 'latin1');
  }
  return Buffer.from(zipSync(parts, { level: 0 }));
}

function textOf(element: Element, references: Element[]): string {
  const inner = (element.children ?? []).map((child) => textOf(child, references)).join('');
  switch (element.type) {
    case 'text':
      return (element.value ?? '').replaceAll('\u2011', '-').replaceAll('\u00AD', '');
    case 'tab':
      return ' ';
    case 'break':
      return '\n';
    case 'noteReference':
      references.push(element);
      return '';
    case 'tableCell':
      return `\n\n${inner}\n\n`;
    case 'paragraph':
      // Pasted text often has a paragraph for each line, so plain ones are left for the sentence splitter to judge.
      return standsApart(element) ? `\n\n${inner}\n\n` : `${inner}\n`;
    default:
      return inner;
  }
}

function standsApart({ styleName, numbering, alignment, children = [] }: Element): boolean {
  const runs = children.filter((run) => run.children?.some(({ value }) => value?.trim()));
  const isBold = runs.length > 0 && runs.every((run) => run.isBold);
  return Boolean(numbering) || SET_APART.test(styleName ?? '') || alignment === 'center' || isBold;
}
