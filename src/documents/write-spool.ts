import { randomUUID } from 'node:crypto';
import { type FileHandle, open, unlink } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { OutputRow } from './results.ts';
import { linesOf } from './text.ts';
import type { CellType, Layout, Rows } from './write.ts';

const BLOCK = 1 << 16;

/** A file with no name, which goes when it is closed or the process ends, however that happens. */
export async function openScratch(): Promise<FileHandle> {
  const path = join(tmpdir(), `hustings-${randomUUID()}`);
  const file = await open(path, 'ax+', 0o600);
  await unlink(path);
  return file;
}

/** A layout's columns. If it is open, the further ones that its rows have `met` come first. */
export function allColumns({ columns, isOpen }: Layout, met: Iterable<string>): string[] {
  return [...(isOpen ? met : [])].filter((column) => !columns.includes(column)).concat(columns);
}

/** Keeps rows on disk until all their columns and types are known, and then has them written. */
export async function* withSpool<Chunk>(
  rows: Rows,
  layout: Layout,
  write: (rows: Rows, layout: Layout) => AsyncIterable<Chunk>,
): AsyncGenerator<Chunk> {
  const spool = await openScratch();
  try {
    const types = new Map<string, CellType | undefined>();
    let block = '';
    for await (const row of rows) {
      for (const [column, value] of Object.entries(row)) types.set(column, widen(types.get(column), value));
      block += `${JSON.stringify(row)}\n`;
      if (block.length < BLOCK) continue;
      await spool.appendFile(block);
      block = '';
    }
    await spool.appendFile(block);

    async function* again(): AsyncGenerator<OutputRow> {
      const text = spool.createReadStream({ start: 0, encoding: 'utf8', autoClose: false });
      for await (const line of linesOf(text)) yield JSON.parse(line);
    }
    const columns = allColumns(layout, types.keys());
    const found = Object.fromEntries(columns.map((column) => [column, types.get(column) ?? 'text']));
    yield* write(again(), { ...layout, columns, types: { ...found, ...layout.types } });
  } finally {
    await spool.close();
  }
}

/** The narrowest type that holds a column so far, and one more value. */
function widen(type: CellType | undefined, value: unknown): CellType | undefined {
  if (value === null || value === undefined) return type;
  if (typeof value === 'boolean') return (type ?? 'boolean') === 'boolean' ? 'boolean' : 'text';
  if (typeof value !== 'number' || type === 'text' || type === 'boolean') return 'text';
  return type !== 'number' && Number.isSafeInteger(value) ? 'integer' : 'number';
}
