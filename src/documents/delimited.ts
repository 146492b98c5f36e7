import { failure } from '../analyzer/failure.ts';
import { columnsOf, HEADER_LINES, isHeader, noHeader } from './header.ts';
import { cellsOf, recordsOf } from './records.ts';
import type { Row, Table, Wanted } from './table.ts';
import { endedLinesOf } from './text.ts';

const DELIMITERS = [',', ';', '\t', '|'];
/** For a single column, in which a Russian Excel leaves commas unquoted. No text that is read holds it. */
const NO_DELIMITER = '\0';

/** Opens CSV or TSV. The header is the first line that, by some delimiter, has all the `wanted` columns. */
export async function openDelimited(
  chunks: AsyncIterable<string>,
  name: string,
  wanted: Wanted,
): Promise<Table> {
  const lines = endedLinesOf(chunks);
  const tried: string[][] = [];
  let open = '';
  for (let count = 0; count < HEADER_LINES; count++) {
    const { done, value } = await lines.next();
    if (done) break;
    // A column's name may run over several lines, in quotes.
    const record = open + value;
    open = record.split('"').length % 2 === 0 ? record : '';
    const records = open || record === value ? [value] : [record, value];
    for (const { cells, delimiter } of records.flatMap(splitsOf)) {
      tried.push(cells);
      if (!isHeader(cells, wanted)) continue;
      const columns = columnsOf(cells);
      return { columns, rows: rowsOf(lines, columns, columns.length > 1 ? delimiter : NO_DELIMITER) };
    }
  }
  throw noHeader(name, tried, wanted);
}

/** Whether a text's first two lines are a header and a row, as in what Excel saves as "Unicode Text". */
export function beginsAsTable(head: string, wanted: Wanted): boolean {
  const [header, row = ''] = head.split(/[\r\n]+/, 2);
  if (/, |[.!?]\s*$/.test(header)) return false;
  return splitsOf(header).some(
    ({ cells, delimiter }) =>
      cells.length > 1 && isHeader(cells, wanted) && cellsOf(row, delimiter)?.length === cells.length,
  );
}

/** A line as each delimiter would split it, those with more cells first. */
function splitsOf(line: string): Array<{ cells: string[]; delimiter: string }> {
  const splits = DELIMITERS.flatMap((delimiter) => {
    const cells = line.trim() === '' ? undefined : cellsOf(line, delimiter);
    return cells ? { cells, delimiter } : [];
  });
  return splits.sort((a, b) => b.cells.length - a.cells.length);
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
