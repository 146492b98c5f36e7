import { failure } from '../analyzer/failure.ts';
import { HustingsError } from '../errors.ts';
import { cellsOf, recordsOf } from './records.ts';
import { findColumn, missingColumnMessage, type Row, type Table, type Wanted } from './table.ts';
import { endedLinesOf } from './text.ts';

const DELIMITERS = [',', ';', '\t', '|'];
/** How far down a header is looked for, past titles and notes. */
const HEADER_LINES = 30;

interface Header {
  cells: string[];
  delimiter: string;
  /** The wanted columns that it lacks. */
  missing: Array<[string, readonly string[]]>;
}

/** Opens CSV or TSV. The header is the first line that, by some delimiter, has all the `wanted` columns. */
export async function openDelimited(
  chunks: AsyncIterable<string>,
  name: string,
  wanted: Wanted,
): Promise<Table> {
  const lines = endedLinesOf(chunks);
  const tried: Header[] = [];
  for (let count = 0; count < HEADER_LINES; count++) {
    const { done, value } = await lines.next();
    if (done) break;
    tried.push(...headersOf(value, wanted));
    const header = tried.find(({ missing }) => missing.length === 0);
    if (!header) continue;
    const columns = columnsOf(header.cells);
    return { columns, rows: rowsOf(lines, columns, header.delimiter) };
  }
  const distance = ({ missing, cells }: Header): number => 2 * missing.length + Number(cells.length < 2);
  const [nearest] = tried.sort((a, b) => distance(a) - distance(b));
  if (!nearest) throw new HustingsError('invalid_file', `${name} is empty.`);
  throw new HustingsError(
    'invalid_file',
    `${name}: ${missingColumnMessage(...nearest.missing[0], nearest.cells)}`,
  );
}

/** A line as each delimiter would split it, those with more cells first. */
function headersOf(line: string, wanted: Wanted): Header[] {
  const headers = DELIMITERS.flatMap((delimiter) => {
    const cells = line.trim() === '' ? undefined : cellsOf(line, delimiter);
    if (!cells) return [];
    return {
      cells,
      delimiter,
      missing: Object.entries(wanted).filter(([, names]) => !findColumn(cells, names)),
    };
  });
  return headers.sort((a, b) => b.cells.length - a.cells.length);
}

/** Unnamed and repeated columns get names of their own, so that no cell is lost. */
function columnsOf(cells: readonly string[]): string[] {
  const columns: string[] = [];
  for (const [index, cell] of cells.entries()) {
    let column = cell.trim() || `column_${index + 1}`;
    while (columns.includes(column)) column = `${column}_${index + 1}`;
    columns.push(column);
  }
  return columns;
}

async function* rowsOf(
  lines: AsyncIterable<string>,
  columns: string[],
  delimiter: string,
): AsyncGenerator<Row> {
  for await (const cells of recordsOf(lines, delimiter)) {
    // A spreadsheet's blank row is all delimiters. In a single column, "" is a row with an empty text.
    if (cells.length > 1 && cells.every((cell) => cell.trim() === '')) continue;
    const values = Object.fromEntries(columns.map((column, index) => [column, cells[index] ?? '']));
    if (!haveShifted(cells, columns.length)) {
      yield { values };
      continue;
    }
    values[columns[columns.length - 1]] = cells.slice(columns.length - 1).join(delimiter);
    const message = `The row has ${cells.length} cells and the header ${columns.length}: is a delimiter in a text unquoted?`;
    yield { values, ...failure('invalid_input', message) };
  }
}

/** Extra empty cells are harmless, unless a space after a delimiter shows that it was a comma in a sentence. */
function haveShifted(cells: readonly string[], width: number): boolean {
  if (cells.length <= width) return false;
  return (
    cells.slice(width).some((cell) => cell.trim() !== '') || cells.slice(1).some((cell) => /^ \S/.test(cell))
  );
}
