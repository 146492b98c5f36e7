import { stringify } from 'csv-stringify/sync';
import type { Layout, Rows } from './write.ts';
import { type Cell, cellsIn } from './write-cell.ts';

const FORMULA = /^[=+\-@\t\r]/;
const NUMBER = /^-\d+(?:[.,]\d+)?$/;

/** A spreadsheet would run a cell such as =1+1, and an apostrophe keeps it text. Negative numbers stay numbers. */
function textOf(cell: Cell): string {
  return typeof cell === 'string' && FORMULA.test(cell) && !NUMBER.test(cell)
    ? `'${cell}`
    : String(cell ?? '');
}

export async function* toDelimited(
  rows: Rows,
  { columns, isPiped }: Layout,
  format: 'csv' | 'tsv',
): AsyncGenerator<string> {
  const options = { delimiter: format === 'csv' ? ',' : '\t', quoted_match: /[\r\n]/ };
  // At a NUL, pandas and R cut a cell short, and the file is no longer text.
  const lineOf = (cells: readonly Cell[]): string =>
    stringify([cells.map(textOf)], options).replaceAll('\0', '\uFFFD');
  yield `${isPiped ? '' : '\uFEFF'}${lineOf(columns)}`;
  for await (const row of rows) yield lineOf(cellsIn(row, columns));
}
