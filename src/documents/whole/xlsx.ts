import readXlsxFile from 'read-excel-file/node';
import { columnsOf, HEADER_LINES, isHeader, noHeader } from '../header.ts';
import { plainCell, type Row, type Wanted } from '../table.ts';
import { checkOfficeFile } from './bytes.ts';
import type { Content, Request } from './extract.ts';
import { type Merge, mergesIn } from './merges.ts';

interface Sheet {
  sheet: string;
  /** Those that are not blank. */
  lines: unknown[][];
}

/** The rows of every sheet that has the `wanted` columns. If several have, a column says which a row is from. */
export async function readXlsx(bytes: Buffer, { name, wanted }: Request): Promise<Content> {
  checkOfficeFile(bytes, name, 'XLSX');
  const merges = mergesIn(bytes);
  const sheets = (await readXlsxFile(bytes, { trim: false, parseNumber })).map(({ sheet, data }, at) => {
    const lines = data.map((line) => line.map((cell) => plainCell(cell) ?? ''));
    fillDown(lines, merges[at] ?? [], wanted);
    return { sheet, lines: lines.filter((line) => line.some(isFilled)) };
  });
  const tables = sheets.flatMap((sheet) => tableOf(sheet, wanted) ?? []);
  if (tables.length === 0) throw noHeader(name, sheets.flatMap(topOf), wanted);

  const own = [...new Set(tables.flatMap(({ columns }) => columns))];
  const columns = tables.length > 1 ? columnsOf([...own, 'sheet']) : own;
  const rows = tables.flatMap((table) => {
    const places = own.map((column) => table.columns.indexOf(column));
    return table.lines.map((line): Row => {
      const cells = [...places.map((place) => line[place] ?? ''), table.sheet];
      return { values: Object.fromEntries(columns.map((column, at) => [column, cells[at]])) };
    });
  });
  const unread = sheets
    .filter((sheet) => !tables.some((table) => table.sheet === sheet.sheet) && holdsTexts(sheet))
    .map((sheet) => ({
      sheet: sheet.sheet,
      message: noHeader(`Sheet "${sheet.sheet}"`, topOf(sheet), wanted).message,
    }));
  return { table: { columns, rows, unread } };
}

/** A party's name, merged down beside its texts, belongs to each of them. A row with nothing of its own stays blank. */
function fillDown(lines: unknown[][], merges: readonly Merge[], wanted: Wanted): void {
  const header = lines.findIndex((line) => isHeader(line.map(String), wanted));
  for (const { column, top, bottom } of merges.filter(({ top }) => top > header)) {
    for (const line of lines.slice(top + 1, bottom + 1))
      if (line.some(isFilled)) line[column] = lines[top][column];
  }
}

function tableOf(sheet: Sheet, wanted: Wanted): (Sheet & { columns: string[] }) | undefined {
  const top = topOf(sheet);
  const header = top.findIndex((cells) => isHeader(cells, wanted));
  if (header < 0) return undefined;
  const lines = sheet.lines.slice(header);
  // A table need not begin in column A.
  const used = [...lines[0].keys()].filter((at) => lines.some((line) => isFilled(line[at])));
  return {
    sheet: sheet.sheet,
    columns: columnsOf(used.map((at) => top[header][at])),
    lines: lines.slice(1).map((line) => used.map((at) => line[at])),
  };
}

function topOf({ lines }: Sheet): string[][] {
  return lines.slice(0, HEADER_LINES).map((line) => line.map(String));
}

/** Rows with sentences in them, unlike a cover sheet's note or a summary's figures. */
function holdsTexts({ lines }: Sheet): boolean {
  const rows = lines.filter((line) => line.some((cell) => String(cell).trim().split(' ', 4).length === 4));
  return rows.length >= 10 || rows.filter((line) => line.filter(isFilled).length > 1).length >= 2;
}

function isFilled(cell: unknown): boolean {
  return String(cell ?? '').trim() !== '';
}

function parseNumber(written: string): number | bigint {
  return /^-?\d+$/.test(written) ? BigInt(written) : Number(written);
}
