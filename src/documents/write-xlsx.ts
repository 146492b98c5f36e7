import type { Blob } from 'node:buffer';
import type { Stream } from 'node:stream';
import writeExcelFile, { type Feature, type Sheet } from 'write-excel-file/node';
import { enforceLimit } from '../limits.ts';
import type { OutputRow } from './results.ts';
import type { Layout, Rows } from './write.ts';
import { type Cell, cellsIn } from './write-cell.ts';

type Picture = Stream | Buffer | Blob;
export type WorkbookFeature = Feature<Picture>;

const SHEET_ROWS = 1_048_575;
export const CELL_CHARACTERS = 32_767;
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
export async function sheetOf(rows: Rows, columns: readonly string[]): Promise<Sheet<Picture>> {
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
  return { data: [header, ...body], columns: widths, stickyRowsCount: 1 };
}

/** The library names no default style, and pandas warns of that on every read. */
const DEFAULT_STYLE: WorkbookFeature = {
  files: {
    transform: {
      'xl/styles.xml': {
        transform: (xml) =>
          xml
            .replace(
              '<cellXfs',
              '<cellStyleXfs count="1"><xf numFmtId="0" fontId="0" fillId="0" borderId="0"/></cellStyleXfs>$&',
            )
            .replace(
              '</cellXfs>',
              '$&<cellStyles count="1"><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles>',
            ),
      },
    },
  },
};

export function workbookOf(sheets: Array<Sheet<Picture>>, ...features: WorkbookFeature[]): Promise<Buffer> {
  return writeExcelFile(sheets, { features: [DEFAULT_STYLE, ...features] }).toBuffer();
}

export async function* toWorkbook(rows: Rows, { columns }: Layout): AsyncGenerator<Uint8Array> {
  yield await workbookOf([await sheetOf(rows, columns)]);
}
