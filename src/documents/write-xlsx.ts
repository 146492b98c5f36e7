import writeExcelFile from 'write-excel-file/node';
import { enforceLimit } from '../limits.ts';
import type { OutputRow } from './results.ts';
import type { Layout, Rows } from './write.ts';
import { type Cell, cellsIn } from './write-cell.ts';

const [SHEET_ROWS, CELL_CHARACTERS] = [1_048_575, 32_767];
const [NARROWEST, WIDEST, SAMPLE_ROWS] = [8, 70, 200];

/** Excel would drop the rest, so the first row that it cannot hold ends the work. */
export async function* withinSheetLimits(rows: Rows): AsyncGenerator<OutputRow> {
  let count = 0;
  for await (const row of rows) {
    enforceLimit('Write CSV or Parquet: the Excel sheet', ++count, 'rows', SHEET_ROWS);
    const longest = Math.max(...cellsIn(row, Object.keys(row)).map((cell) => String(cell).length));
    enforceLimit(
      `Write CSV or Parquet: an Excel cell in row ${count}`,
      longest,
      'characters',
      CELL_CHARACTERS,
    );
    yield row;
  }
}

/** A string is written as a string, so that no text becomes a formula, a number or a date. */
export async function* toWorkbook(rows: Rows, { columns }: Layout): AsyncGenerator<Uint8Array> {
  const body: Cell[][] = [];
  for await (const row of rows) body.push(cellsIn(row, columns));
  const sample = [columns, ...body.slice(0, SAMPLE_ROWS)];
  const widths = columns.map((_, at) => ({
    width: Math.min(
      WIDEST,
      Math.max(NARROWEST, ...sample.map((cells) => String(cells[at] ?? '').length + 2)),
    ),
  }));
  const header = columns.map((value) => ({ value, fontWeight: 'bold' as const }));
  yield await writeExcelFile([header, ...body], { columns: widths, stickyRowsCount: 1 }).toBuffer();
}
