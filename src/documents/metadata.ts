import { dirname, resolve } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { HustingsError } from '../errors.ts';
import type { InputFile } from './document.ts';
import { extensionOf } from './formats.ts';
import { openTable } from './open-table.ts';
import { findColumn, missingColumnMessage } from './table.ts';

type Values = Record<string, unknown>;

/** A table of what is known about files, such as their party and date. */
export interface Metadata {
  /** Those that it adds to a document. */
  columns: string[];
  /** Each file's values. Throws if a row fits several of the files, or two rows disagree about one. */
  join(files: readonly InputFile[]): Map<InputFile, Values>;
  /** The keys, as written, of the rows that no `join` has matched. */
  unused(): string[];
}

const KEY_COLUMNS = [
  ...['file', 'path', 'filename', 'file name', 'file_name', 'filepath', 'file_path', 'document', 'doc'],
  ...['файл', 'путь', 'имя файла', 'документ', 'name', 'id'],
];

export async function openMetadata(path: string): Promise<Metadata> {
  const refuse = (message: string): never => {
    throw new HustingsError('invalid_file', `${path}: ${message}`);
  };
  const rows: Array<{ key: string; values: Values }> = [];
  for await (const { values: cells, error } of (await openTable(path, { name: KEY_COLUMNS })).rows) {
    if (error) refuse(`Row ${rows.length + 1}: ${error.message}`);
    const names = Object.keys(cells);
    const column = findColumn(names, KEY_COLUMNS) ?? refuse(missingColumnMessage('name', KEY_COLUMNS, names));
    const { [column]: key, ...values } = cells;
    rows.push({ key: String(key ?? '').trim(), values: trimmed(values) });
  }
  const unused = new Set(rows);

  function join(files: readonly InputFile[]): Map<InputFile, Values> {
    const find = finderOf(files, dirname(path));
    const joins = new Map<InputFile, Values>();
    for (const row of rows) {
      const [file, ...others] = find(row.key);
      if (!file) continue;
      if (others.length > 0)
        refuse(`"${row.key}" fits both ${file.name} and ${others[0].name}. Write its whole path.`);
      const known = joins.get(file) ?? row.values;
      const disputed = Object.keys({ ...known, ...row.values }).find(
        (column) => !isDeepStrictEqual(known[column], row.values[column]),
      );
      if (disputed !== undefined) refuse(`Two rows for ${file.name} disagree about "${disputed}". Keep one.`);
      joins.set(file, row.values);
      unused.delete(row);
    }
    return joins;
  }

  const columns = [...new Set(rows.flatMap(({ values }) => Object.keys(values)))];
  return { columns, join, unused: () => [...unused].map(({ key }) => key) };
}

/** Finds a key's files by the strictest spelling that fits any. */
function finderOf(files: readonly InputFile[], folder: string): (key: string) => InputFile[] {
  const index = new Map<string, InputFile[]>();
  const add = (key: string, file: InputFile): void => {
    if (!index.get(key)?.push(file)) index.set(key, [file]);
  };
  for (const file of files) {
    const [name, path] = [plain(file.name), plain(resolve(file.path))];
    add(`name ${name}`, file);
    add(`path ${path}`, file);
    for (const [kind, whole] of Object.entries({ file: path, stem: stemOf(path) })) {
      const folders = whole.toLowerCase().split('/');
      for (const at of folders.keys()) add(`${kind} ${folders.slice(at).join('/')}`, file);
    }
  }
  return (written) => {
    const key = plain(written);
    const end = key.toLowerCase().replace(/^\//, '');
    const spellings = [`name ${key}`, `path ${plain(resolve(folder, key))}`, `file ${end}`, `stem ${end}`];
    return (key && spellings.map((spelling) => index.get(spelling)).find(Boolean)) || [];
  };
}

/** A stray space would make a second party of one. */
function trimmed(values: Values): Values {
  const entries = Object.entries(values);
  return Object.fromEntries(
    entries.map(([column, cell]) => [column, typeof cell === 'string' ? cell.trim() : cell]),
  );
}

function plain(path: string): string {
  return path
    .normalize()
    .replace(/[\\/]+/g, '/')
    .replace(/(?<=^|\/)(?:\.\/)+/g, '');
}

function stemOf(path: string): string {
  const unzipped = path.replace(/\.gz$/i, '');
  return extensionOf(path) ? unzipped.slice(0, unzipped.lastIndexOf('.')) : unzipped;
}

function isBlank(value: unknown): boolean {
  return value === undefined || value === null || value === '';
}

/** A document's own value wins, unless it is blank. A joined one that differs is kept, as `metadata_party`. */
export function joined(own: Values, added: Values = {}): Values {
  const all = new Map(Object.entries(trimmed(own)));
  for (const [column, value] of Object.entries(added)) {
    if (isBlank(value) && all.has(column)) continue;
    let name = column;
    while (!isBlank(all.get(name)) && all.get(name) !== value) name = `metadata_${name}`;
    all.set(name, value);
  }
  return Object.fromEntries(all);
}
