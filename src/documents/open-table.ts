import { HustingsError } from '../errors.ts';
import { openDelimited } from './delimited.ts';
import { readJsonLines } from './json-lines.ts';
import type { Table, Wanted } from './table.ts';
import { nameOf, openText, peek } from './text.ts';

/** Opens CSV, TSV or JSON Lines, told apart by how they begin, as standard input has no extension. */
export async function openTable(
  path: string,
  wanted: Wanted,
  onBytes?: (count: number) => void,
): Promise<Table> {
  const { head, whole } = await peek(openText(path, onBytes), (text) => /\S\s*\S/.test(text));
  if (/^\s*\[\s*\{|^\s*\{\s*\n/.test(head)) {
    throw new HustingsError(
      'invalid_file',
      `${nameOf(path)} is one JSON value; give JSON Lines, an object a line.`,
    );
  }
  if (/^\s*\{/.test(head) || /\.(?:jsonl|ndjson)(?:\.gz)?$/i.test(path))
    return { rows: readJsonLines(whole) };
  return openDelimited(whole, nameOf(path), wanted);
}
