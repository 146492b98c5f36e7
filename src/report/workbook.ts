import writeExcelFile from 'write-excel-file/node';
import { type Cell, cellsIn } from '../documents/write-cell.ts';
import { withinSheetLimits } from '../documents/write-xlsx.ts';
import type { ReportTable } from './tables.ts';

const PROSE = ['text', 'note', 'message'];

/** A sheet for each table. */
export async function workbookOf(tables: readonly ReportTable[]): Promise<Uint8Array> {
  const sheets = [];
  for (const { name, columns, rows } of tables) {
    const body: Cell[][] = [];
    for await (const row of withinSheetLimits(rows)) body.push(cellsIn(row, columns));
    sheets.push({
      sheet: name,
      data: [columns.map((value) => ({ value, fontWeight: 'bold' as const })), ...body],
      columns: columns.map((column) => ({
        width: PROSE.includes(column) ? 90 : Math.max(14, column.length + 2),
      })),
      stickyRowsCount: 1,
    });
  }
  return writeExcelFile(sheets).toBuffer();
}
