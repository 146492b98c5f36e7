import type { InputFile } from './document.ts';
import { STANDARD_INPUT } from './text.ts';

const EXTENSIONS = {
  text: ['txt', 'text'],
  markdown: ['md', 'markdown'],
  pdf: ['pdf'],
  docx: ['docx'],
  html: ['html', 'htm', 'xhtml'],
  json: ['json'],
  xlsx: ['xlsx', 'xlsm'],
  parquet: ['parquet'],
  lines: ['csv', 'tsv', 'jsonl', 'ndjson'],
};

export type Format = keyof typeof EXTENSIONS;

/** Documents that we cannot read, and what to save them as. */
const CONVERSIONS: Array<[RegExp, string]> = [
  [/^(?:doc|odt|rtf|pages)$/, 'save it as DOCX'],
  [/^(?:xlsb?|ods|numbers)$/, 'save it as XLSX or CSV'],
  [/^(?:pptx?|odp|epub|fb2|mht|mhtml|xml)$/, 'save it as PDF or plain text'],
  [/^(?:zip|rar|7z|tar|tgz)$/, 'unpack it first'],
  [/^(?:jpe?g|png|gif|webp|tiff?|heic|bmp|djvu)$/, 'recognise its text first (OCR)'],
];

/** In lower case, and past `.gz`. The end of "Speech 03.04.2026" or "Mr. Harlow" is no extension. */
export function extensionOf(path: string): string {
  return /\.([a-z][a-z\d]{0,7}|7z)$/.exec(path.toLowerCase().replace(/\.gz$/, ''))?.[1] ?? '';
}

/** A file with a strange extension is taken for text only if the user named it. */
export function formatOf({ path, found }: InputFile, textColumn?: string): Format | undefined {
  if (path === STANDARD_INPUT && textColumn) return 'lines';
  const isText = extensionOf(path) === '' || (!found && !conversionOf(path));
  return formatByExtension(path) ?? (isText ? 'text' : undefined);
}

export function formatByExtension(path: string): Format | undefined {
  const extension = extensionOf(path);
  return (Object.keys(EXTENSIONS) as Format[]).find((name) => EXTENSIONS[name].includes(extension));
}

export function conversionOf(path: string): string | undefined {
  return CONVERSIONS.find(([pattern]) => pattern.test(extensionOf(path)))?.[1];
}
