import { HustingsError } from '../errors.ts';
import { openDelimited } from './delimited.ts';
import { formatByExtension } from './formats.ts';
import { readJsonLines } from './json-lines.ts';
import { pacedTable } from './paced.ts';
import type { Table, Wanted } from './table.ts';
import { nameOf, openText, pathOf, peek, type Source } from './text.ts';
import { extract } from './whole/extract.ts';

/** Opens XLSX or Parquet by its extension. CSV, TSV and JSON Lines are told apart by how they begin. */
export async function openTable(
  source: Source,
  wanted: Wanted,
  onBytes?: (count: number) => void,
): Promise<Table> {
  const [path, name] = [pathOf(source), nameOf(source)];
  const format = formatByExtension(path);
  if (format === 'parquet') return (await import('./parquet.ts')).openParquet(source, wanted, onBytes);
  if (format === 'xlsx') return pacedTable(await extract({ format, path, name, wanted }), onBytes);
  const { head, whole } = await peek(openText(source, onBytes), (text) => /\S\s*\S/.test(text));
  if (/^\s*\[\s*\{|^\s*\{\s*\n/.test(head)) {
    throw new HustingsError('invalid_file', `${name} is one JSON value; give JSON Lines, an object a line.`);
  }
  if (/^\s*\{/.test(head) || /\.(?:jsonl|ndjson)(?:\.gz)?$/i.test(path))
    return { rows: readJsonLines(whole) };
  return openDelimited(whole, name, wanted);
}
