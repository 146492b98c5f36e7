import { sheetOf, withinSheetLimits, workbookOf } from '../documents/write-xlsx.ts';
import type { ReportTable } from './tables.ts';

/** A sheet for each table. */
export async function toReportWorkbook(tables: readonly ReportTable[]): Promise<Uint8Array> {
  const sheets = [];
  for (const { name, columns, rows } of tables)
    sheets.push({ sheet: name, ...(await sheetOf(withinSheetLimits(rows), columns)) });
  return workbookOf(sheets);
}
