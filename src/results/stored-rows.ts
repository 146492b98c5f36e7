import { pipeline, Readable } from 'node:stream';
import { CsvError, parse } from 'csv-parse';
import { columnsOf } from '../documents/header.ts';
import { openTable } from '../documents/open-table.ts';
import { cellsOf } from '../documents/records.ts';
import type { Row, Table } from '../documents/table.ts';
import { openText, peek, unreadable } from '../documents/text.ts';

/**
 * The rows of a result file, as they are stored. `openTable` reads CSV a line at a time, to survive the stray
 * quotes of typed files. A program wrote this one, so it is parsed as a stream, which is several times as fast.
 */
export async function storedRows(path: string): Promise<Table['rows']> {
  if (/\.[ct]sv(?:\.gz)?$/i.test(path)) {
    const { head, whole } = await peek(openText(path), (_, chunk) => /[\r\n]/.test(chunk));
    const [header] = head.split(/[\r\n]/, 1);
    const delimiter = [',', ';', '\t'].find((one) => cellsOf(header, one)?.includes('aspect'));
    if (delimiter) return delimitedRows(whole, delimiter, path);
  }
  return (await openTable(path, { aspect: ['aspect'] })).rows;
}

async function* delimitedRows(
  text: AsyncIterable<string>,
  delimiter: string,
  path: string,
): AsyncGenerator<Row> {
  const parser = parse({
    delimiter,
    skip_empty_lines: true,
    relax_quotes: true,
    relax_column_count_less: true,
  });
  let columns: string[] | undefined;
  let blank: Row['values'] = {};
  try {
    for await (const cells of pipeline(Readable.from(text), parser, () => {}) as AsyncIterable<string[]>) {
      if (!columns) {
        columns = columnsOf(cells);
        blank = Object.fromEntries(columns.map((column) => [column, '']));
      } else if (cells.some((cell) => cell !== '')) {
        const values = { ...blank };
        for (let at = 0; at < cells.length; at++) values[columns[at]] = cells[at];
        yield { values };
      }
    }
  } catch (cause) {
    throw cause instanceof CsvError ? unreadable(path, cause) : cause;
  }
}
