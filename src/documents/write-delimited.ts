import { mkdtemp, open, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { stringify } from 'csv-stringify/sync';
import { flatten, type OutputRow } from './results.ts';
import { linesOf } from './text.ts';

type Rows = AsyncIterable<OutputRow> | Iterable<OutputRow>;

const FORMULA = /^[=+\-@\t\r]/;
const NUMBER = /^-\d+(?:[.,]\d+)?$/;

/** A spreadsheet would run a cell such as =1+1, and an apostrophe keeps it text. Negative numbers stay numbers. */
function cellOf(value: unknown): string {
  if (value === undefined || value === null) return '';
  const text = typeof value === 'object' ? JSON.stringify(value) : String(value);
  return typeof value === 'string' && FORMULA.test(text) && !NUMBER.test(text) ? `'${text}` : text;
}

export interface DelimitedLayout {
  format: 'csv' | 'tsv';
  columns: readonly string[];
  /** Rows may have further columns, which come first. Then nothing can be written until all have been seen. */
  isOpen?: boolean;
}

export async function* toDelimited(rows: Rows, layout: DelimitedLayout): AsyncGenerator<string> {
  const { format, columns } = layout;
  const delimiter = format === 'csv' ? ',' : '\t';
  if (layout.isOpen) return yield* afterSpooling(rows, layout);
  const lineOf = (cells: unknown[]): string =>
    stringify([cells.map(cellOf)], { delimiter, quoted_match: /[\r\n]/ });
  yield lineOf([...columns]);
  for await (const row of rows) {
    const cells = new Map(Object.entries(flatten(row)));
    yield lineOf(columns.map((column) => cells.get(column)));
  }
}

async function* afterSpooling(rows: Rows, { format, columns }: DelimitedLayout): AsyncGenerator<string> {
  const folder = await mkdtemp(join(tmpdir(), 'hustings-'));
  const spool = await open(join(folder, 'rows.jsonl'), 'w+');
  try {
    const further = new Set<string>();
    for await (const row of rows) {
      for (const column of Object.keys(flatten(row))) if (!columns.includes(column)) further.add(column);
      await spool.appendFile(`${JSON.stringify(row)}\n`);
    }
    async function* again(): AsyncGenerator<OutputRow> {
      for await (const line of linesOf(spool.createReadStream({ start: 0, encoding: 'utf8' })))
        yield JSON.parse(line);
    }
    yield* toDelimited(again(), { format, columns: [...further, ...columns] });
  } finally {
    await spool.close();
    await rm(folder, { recursive: true });
  }
}
