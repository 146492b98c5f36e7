import { pipeline } from 'node:stream';
import { CsvError, parse } from 'csv-parse';
import { parse as parseAll } from 'csv-parse/sync';
import { failure } from '../analyzer/failure.ts';
import { HustingsError } from '../errors.ts';
import { findColumn, missingColumnMessage, type Row, type Table, type Wanted } from './table.ts';
import { peek } from './text.ts';

const DELIMITERS = [',', ';', '\t', '|'];
const LINE_ENDS = ['\r\n', '\n', '\r'];
/** How far down a header is looked for, past titles and notes. */
const HEADER_LINES = 30;

interface Header {
  cells: string[];
  delimiter: string;
  line: number;
}

/** Opens CSV or TSV. The header is the first line that, by some delimiter, has all the `wanted` columns. */
export async function openDelimited(
  chunks: AsyncIterable<string>,
  name: string,
  wanted: Wanted,
): Promise<Table> {
  const found = ({ cells }: Header): number =>
    Object.values(wanted).filter((names) => findColumn(cells, names)).length;
  const isWhole = (header: Header): boolean => found(header) === Object.keys(wanted).length;
  const { head, whole } = await peek(chunks, (text) => {
    const ended = text.slice(0, Math.max(text.lastIndexOf('\n'), text.lastIndexOf('\r'), 0));
    return text.length > 1 << 20 || headersIn(ended).some(isWhole);
  });
  const headers = headersIn(head);
  const header = headers.find(isWhole);
  if (!header) {
    const [nearest] = headers.sort(
      (a, b) => found(b) - found(a) || Math.min(b.cells.length, 2) - Math.min(a.cells.length, 2),
    );
    if (!nearest) throw new HustingsError('invalid_file', `${name} is empty.`);
    const [role, names] = Object.entries(wanted).find(([, each]) => !findColumn(nearest.cells, each)) ?? [
      '',
      [],
    ];
    throw new HustingsError('invalid_file', `${name}: ${missingColumnMessage(role, names, nearest.cells)}`);
  }
  const columns = columnsOf(header.cells);
  return { columns, rows: rowsOf(whole, header, columns, name) };
}

/** Each of the first lines as each delimiter would split it, those with more cells first. */
function headersIn(text: string): Header[] {
  return text.split(/\r\n|[\r\n]/, HEADER_LINES).flatMap((written, line) => {
    const splits = DELIMITERS.flatMap((delimiter) => {
      const options = { delimiter, relax_quotes: true, skip_records_with_error: true };
      return parseAll(written.slice(0, 1 << 16), options).map((cells) => ({ cells, delimiter, line }));
    });
    return splits.sort((a, b) => b.cells.length - a.cells.length);
  });
}

/** Unnamed and repeated columns get names of their own, so that no cell is lost. */
function columnsOf(cells: readonly string[]): string[] {
  const columns: string[] = [];
  for (const [index, cell] of cells
    .slice(0, cells.findLastIndex((last) => last.trim() !== '') + 1)
    .entries()) {
    let column = cell.trim() || `column_${index + 1}`;
    while (columns.includes(column)) column = `${column}_${index + 1}`;
    columns.push(column);
  }
  return columns;
}

async function* rowsOf(
  chunks: AsyncIterable<string>,
  header: Header,
  columns: string[],
  name: string,
): AsyncGenerator<Row> {
  const parser = parse({
    delimiter: header.delimiter,
    record_delimiter: LINE_ENDS,
    relax_quotes: true,
    relax_column_count: true,
    raw: true,
  });
  let count = 0;
  try {
    const records: AsyncIterable<{ record: string[]; raw: string }> = pipeline(
      belowLine(header.line, chunks),
      parser,
      () => {},
    );
    for await (const { record: cells, raw } of records) {
      if (cells.some((cell) => swallowsRows(cell, raw))) throw unclosedQuote(name, count + 1);
      count++;
      const filled = cells.findLastIndex((cell) => cell.trim() !== '') + 1;
      if (filled > 0) yield rowOf(cells, filled, columns, header);
    }
  } catch (cause) {
    if (!(cause instanceof CsvError)) throw cause;
    if (cause.code === 'CSV_QUOTE_NOT_CLOSED') throw unclosedQuote(name, Number(cause.records) + 1);
    throw new HustingsError('invalid_file', `${name}: ${cause.message}.`, { cause });
  }
}

/** A stray quote runs on to the next one, rows later. A true cell of several lines is quoted properly. */
function swallowsRows(cell: string, raw: string): boolean {
  return /[\r\n]/.test(cell) && !raw.includes(`"${cell.replaceAll('"', '""')}"`);
}

function unclosedQuote(name: string, row: number): HustingsError {
  return new HustingsError('invalid_file', `${name}: a quote opened in row ${row} is never closed.`);
}

function rowOf(cells: string[], filled: number, columns: string[], { delimiter }: Header): Row {
  const values = Object.fromEntries(columns.map((column, index) => [column, cells[index] ?? '']));
  if (filled <= columns.length) return { values };
  // The cells have shifted, so scoring them would give a verdict on the wrong words.
  values[columns[columns.length - 1]] = cells.slice(columns.length - 1, filled).join(delimiter);
  const message = `The row has ${filled} cells and the header ${columns.length}: is a delimiter in a text unquoted?`;
  return { values, ...failure('invalid_input', message) };
}

/** The first chunk holds all the lines to be skipped. */
async function* belowLine(line: number, chunks: AsyncIterable<string>): AsyncGenerator<string> {
  let skipped: RegExp | undefined = new RegExp(`^(?:[^\\r\\n]*(?:\\r\\n|[\\r\\n]|$)){${line + 1}}`);
  for await (const chunk of chunks) {
    yield skipped ? chunk.replace(skipped, '') : chunk;
    skipped = undefined;
  }
}
