import { openDelimited } from '../documents/delimited.ts';
import { extensionOf, formatByExtension } from '../documents/formats.ts';
import { readJsonLines } from '../documents/json-lines.ts';
import { openTable } from '../documents/open-table.ts';
import { cellOf, TEXT_COLUMNS } from '../documents/pairs.ts';
import { findColumn, missingColumnMessage, type Row, type Wanted } from '../documents/table.ts';
import { checkPlainText, linesOf, nameOf, openText, peek } from '../documents/text.ts';
import { HustingsError } from '../errors.ts';
import type { Bag } from '../learn/terms.ts';
import { POLARITY_COLUMNS, readSignedLabel } from '../lexicon/read-lexicon.ts';
import type { InputOptions, PhraseSource, Side } from './options.ts';
import { isSvmlight, readSvmlight } from './svmlight.ts';

export interface OpenSource {
  /** A row of an SVMlight file has features in place of a phrase. */
  rows: AsyncIterable<Row & { bag?: Bag }> | Iterable<Row & { bag?: Bag }>;
  isSvmlight?: boolean;
}

const TABLES = ['lines', 'xlsx', 'parquet', 'json'];
const FIRST_LINE = /^\s*((?:# feature |[^#\s]).*)[\r\n]/m;

const textColumns = ({ textColumn }: InputOptions): string[] =>
  textColumn ? [textColumn] : [...TEXT_COLUMNS, 'phrase', 'фраза'];
const labelColumns = ({ labelColumn }: InputOptions): string[] =>
  labelColumn ? [labelColumn] : POLARITY_COLUMNS;

/** A table, an SVMlight file, or a phrase a line. Where the extension does not tell which, the first line does. */
export async function openSource(
  source: PhraseSource,
  options: InputOptions,
  isLabelled = false,
): Promise<OpenSource> {
  const [column] = textColumns(options);
  if (typeof source !== 'string') {
    return {
      rows: [...source].map((row) => ({ values: typeof row === 'string' ? { [column]: row } : { ...row } })),
    };
  }
  const wanted: Wanted = { text: textColumns(options), ...(isLabelled && { label: labelColumns(options) }) };
  if (TABLES.includes(formatByExtension(source) ?? '')) return openTable(source, wanted);
  checkPlainText(source);
  const { head, whole } = await peek(openText(source), (text) => FIRST_LINE.test(text));
  const [, first = ''] = FIRST_LINE.exec(`${head}\n`) ?? [];
  if (/^(?:svm|svmlight|libsvm)$/.test(extensionOf(source)) || isSvmlight(first)) {
    return { rows: readSvmlight(whole), isSvmlight: true };
  }
  if (/^\{\s*"/.test(first)) return { rows: readJsonLines(whole) };
  // A phrase may have a comma and the word "sentence", but a header has no space after its commas.
  const isTable = findColumn(first.replaceAll('"', '').split(/[\t|]|[,;](?! )/), wanted.text) !== undefined;
  if (isTable || isLabelled || options.textColumn) return openDelimited(whole, nameOf(source), wanted);
  return { rows: eachLine(whole) };
}

async function* eachLine(chunks: AsyncIterable<string>): AsyncGenerator<Row> {
  for await (const text of linesOf(chunks)) if (text.trim() !== '') yield { values: { text } };
}

export function textOf(row: Row, options: InputOptions): string {
  const cell = requiredCell(row, 'text', textColumns(options)) ?? '';
  if (typeof cell === 'object') throw new HustingsError('invalid_input', 'The text is not a string.');
  return String(cell);
}

/** Of two classes, 1 and −1 can only be positive and negative. */
export function sideOf(row: Row, options: InputOptions): Side {
  const cell = String(requiredCell(row, 'label', labelColumns(options)) ?? '').trim();
  const label = readSignedLabel(cell);
  if (label === 'positive' || label === 'negative') return label;
  throw new HustingsError(
    'invalid_input',
    `The label "${cell.slice(0, 40)}" is not positive or negative, nor 1 or -1.`,
  );
}

function requiredCell(row: Row, role: string, names: readonly string[]): unknown {
  const cell = cellOf(row, names);
  if (cell !== undefined) return cell;
  throw new HustingsError('invalid_input', missingColumnMessage(role, names, Object.keys(row.values)));
}
