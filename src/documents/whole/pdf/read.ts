import { getDocumentProxy } from 'unpdf';
import { failure } from '../../../analyzer/failure.ts';
import type { Part } from '../../document.ts';
import { hasLetters } from '../../text.ts';
import type { Content, Request } from '../extract.ts';
import { unwrapperOf } from './hyphens.ts';
import { isGarbled, isScan } from './legibility.ts';
import { linesOf } from './lines.ts';
import { type Page, pageOf, rowsOf, textOf } from './page.ts';
import { paragraphsOf } from './paragraphs.ts';

const FAULTS = {
  no_text_layer: 'a picture with little or no text layer',
  garbled_text: 'a text layer that does not spell words',
};

/** The text of the legible pages, and an error for each kind of page that is not. */
export async function readPdf(bytes: Buffer, { name }: Request): Promise<Content> {
  const options = { maxImageSize: 1, verbosity: 0 };
  const pdf = await getDocumentProxy(new Uint8Array(bytes), options).catch((error) => {
    if (error.name === 'PasswordException') throw new Error('it has a password; save a copy without one');
    throw new Error(`it is not a PDF, or is damaged (${error.message.replace(/\.$/, '')})`);
  });
  const pages: Page[] = [];
  const faulty = { no_text_layer: [] as number[], garbled_text: [] as number[] };
  try {
    for (let number = 1; number <= pdf.numPages; number++) {
      const source = await pdf.getPage(number);
      const page = await pageOf(source);
      const text = textOf([page.pieces, ...page.turned].flat());
      if (isGarbled(text)) faulty.garbled_text.push(number);
      else if (await isScan(source, text)) {
        faulty.no_text_layer.push(number);
        // A scanner's stamp is not the document's text, but a few slogans over a photograph are.
        if (rowsOf(page.pieces).length > 2) pages.push(page);
      } else pages.push(page);
      source.cleanup();
    }
  } finally {
    await pdf.destroy();
  }

  const content = await flow(pages, pdf.numPages);
  const parts: Array<Part<string>> = hasLetters(content.text) ? [content] : [];
  for (const code of ['no_text_layer', 'garbled_text'] as const) {
    if (faulty[code].length === 0) continue;
    const place = `${faulty[code].length > 1 ? 'pages' : 'page'} ${rangesOf(faulty[code])}`;
    const message = `${name}, ${place} of ${pdf.numPages}: ${FAULTS[code]}. Recognise the text first (OCR).`;
    parts.push({ ...failure(code, message), ...(parts.length > 0 && { place }) });
  }
  return { parts };
}

async function flow(pages: readonly Page[], count: number): Promise<{ text: string; pageStarts: number[] }> {
  const paragraphs = paragraphsOf(linesOf(pages));
  const unwrap = await unwrapperOf(paragraphs.flatMap(({ lines }) => lines.map(({ text }) => text)));
  const pageStarts: number[] = [];
  let text = '';
  let wasAside = false;
  for (const { lines, isApart } of paragraphs) {
    if (text !== '') text += isApart || wasAside ? '\n\n' : '\n';
    wasAside = lines[0].isAside ?? false;
    for (const [at, line] of lines.entries()) {
      while (pageStarts.length < line.page) pageStarts.push(text.length);
      const written = at + 1 < lines.length ? unwrap(line.text, lines[at + 1].text) : line.text;
      // Symbol fonts keep their bullets in the private area.
      text += written.replace(/^[\uE000-\uF8FF]/, '•');
    }
  }
  while (pageStarts.length < count) pageStarts.push(text.length);
  return { text, pageStarts };
}

/** "1-3, 7". */
function rangesOf(numbers: readonly number[]): string {
  const firsts = numbers.filter((number, at) => numbers[at - 1] !== number - 1);
  const lasts = numbers.filter((number, at) => numbers[at + 1] !== number + 1);
  return firsts.map((first, at) => (first === lasts[at] ? first : `${first}-${lasts[at]}`)).join(', ');
}
