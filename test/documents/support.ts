import { listFiles } from '../../src/documents/files.ts';
import { readDocuments } from '../../src/documents/read.ts';
import { shippedPath } from '../../src/shipped.ts';
import { collect } from '../support/index.ts';

export const fixture = (name) => shippedPath(`test/fixtures/documents/${name}`);

/** The documents under `paths`, each with its text as one string. */
export async function read(paths, options = {}) {
  const documents = [];
  for await (const document of readDocuments(await listFiles([paths].flat()), options))
    documents.push({ ...document, text: (await collect(document.text)).join('') });
  return documents;
}

export const textOf = async (path) => (await read(path))[0].text;

/** Draws lines in Courier, whose letters are all 0.6 of its size wide. `y` is from the top of the page. */
export function lines(texts, { x = 50, y = 150, size = 10 } = {}) {
  return texts.map((text, at) => `BT /F ${size} Tf ${x} ${800 - y - 12 * at} Td (${text}) Tj ET`);
}

export const PICTURE = 'q 600 0 0 800 0 0 cm /I Do Q';

/** A PDF of pages that are lists of drawing commands. */
export function pdf(...pages) {
  const stream = (entries, data) => `<<${entries}/Length ${data.length}>>\nstream\n${data}\nendstream`;
  const objects = [
    '<</Type/Catalog/Pages 2 0 R>>',
    `<</Type/Pages/Count ${pages.length}/Kids[${pages.map((_, at) => `${5 + 2 * at} 0 R`).join(' ')}]>>`,
    '<</Type/Font/Subtype/Type1/BaseFont/Courier/Encoding/WinAnsiEncoding>>',
    stream('/Subtype/Image/Width 2/Height 2/ColorSpace/DeviceGray/BitsPerComponent 8', 'aaaa'),
    ...pages.flatMap((commands, at) => [
      `<</Type/Page/Parent 2 0 R/MediaBox[0 0 600 800]/Contents ${6 + 2 * at} 0 R/Resources<</Font<</F 3 0 R>>/XObject<</I 4 0 R>>>>>>`,
      stream('', commands.flat().join('\n')),
    ]),
  ];
  let body = '%PDF-1.4\n';
  let table = `xref\n0 ${objects.length + 1}\n0000000000 65535 f \n`;
  for (const [at, object] of objects.entries()) {
    table += `${String(body.length).padStart(10, '0')} 00000 n \n`;
    body += `${at + 1} 0 obj\n${object}\nendobj\n`;
  }
  const trailer = `trailer<</Root 1 0 R/Size ${objects.length + 1}>>\nstartxref\n${body.length}\n%%EOF`;
  return Buffer.from(body + table + trailer, 'latin1');
}
