import { extname } from 'node:path';
import { HustingsError } from '../errors.ts';
import type { OutputRow } from './results.ts';
import { withSpool } from './write-spool.ts';

export const FILE_FORMATS = ['jsonl', 'csv', 'tsv', 'xlsx', 'parquet'] as const;

export type FileFormat = (typeof FILE_FORMATS)[number];
export type Rows = AsyncIterable<OutputRow> | Iterable<OutputRow>;
export type CellType = 'text' | 'integer' | 'number' | 'boolean';

export interface Layout {
  columns: readonly string[];
  /** Rows may have further columns, which come first. Then a table cannot begin until all have been seen. */
  isOpen?: boolean;
  /** For Parquet, of the columns whose type must not depend on what they happen to hold. */
  types?: Readonly<Record<string, CellType>>;
  /** CSV for a program does without the mark by which Excel knows UTF-8. */
  isPiped?: boolean;
}

const EXTENSIONS = new Map([
  ['ndjson', 'jsonl'],
  ['txt', 'table'],
  ['htm', 'html'],
]);

/** The format that is asked for, or else the one that the file's extension names, or else the `fallback`. */
export function formatOf<Format extends string>(
  { out = '', format }: { out?: string; format?: string },
  formats: readonly Format[],
  fallback: Format,
): Format {
  const extension = extname(out).slice(1).toLowerCase();
  const wanted = format ?? EXTENSIONS.get(extension) ?? (extension || fallback);
  const known = formats.find((name) => name === wanted);
  if (known) return known;
  const message = `Cannot write "${wanted}"; the formats are ${formats.join(', ')}. Choose one with --format.`;
  throw new HustingsError('invalid_option', message);
}

/** A file's content, piece by piece. JSON Lines hold each row as it is; the other formats hold its `columns`. */
export async function* encodeRows(
  rows: Rows,
  { format, ...layout }: Layout & { format: FileFormat },
): AsyncGenerator<string | Uint8Array> {
  if (format === 'jsonl') return yield* toJsonLines(rows);
  if (format === 'parquet') {
    const { toParquet } = await import('./write-parquet.ts');
    return yield* withSpool(rows, layout, toParquet);
  }
  if (format === 'xlsx') {
    const { toWorkbook, withinSheetLimits } = await import('./write-xlsx.ts');
    return yield* withSpool(withinSheetLimits(rows), layout, toWorkbook);
  }
  const { toDelimited } = await import('./write-delimited.ts');
  const write = (all: Rows, whole: Layout): AsyncGenerator<string> => toDelimited(all, whole, format);
  yield* layout.isOpen ? withSpool(rows, layout, write) : write(rows, layout);
}

export async function* toJsonLines(rows: AsyncIterable<object> | Iterable<object>): AsyncGenerator<string> {
  for await (const row of rows) yield `${JSON.stringify(row)}\n`;
}
