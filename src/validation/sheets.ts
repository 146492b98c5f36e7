import { basename, resolve } from 'node:path';
import { openTable } from '../documents/open-table.ts';
import { cellOf, pairColumns } from '../documents/pairs.ts';
import { findColumn, type Row } from '../documents/table.ts';
import { HustingsError } from '../errors.ts';
import { isGap, LABEL_COLUMNS, labelOf } from './labels.ts';

export interface SheetRow {
  /** The row's number, in a sheet that has no ids. */
  id: string;
  hasId: boolean;
  text?: string;
  aspect?: string;
  /** From `sample`. */
  stamp?: string;
  values: Row['values'];
}

/** A table that coders filled in. */
export interface Sheet {
  path: string;
  rows: SheetRow[];
  /** Each one's name, and the column of their labels. */
  coders: Array<{ name: string; column: string }>;
  /** The columns in which other aspects were named, and the column of labels that one such as `A others` goes with. */
  others: Array<{ column: string; labels?: string }>;
}

const ID = ['id', 'rowId', 'row_id', 'item', 'unit', '№', 'номер'];
const { text: TEXT, aspect: ASPECT } = pairColumns({});
/** What stands beside the coders' columns, and may look like one. */
const OWN = [
  ...[ID, TEXT, ASPECT].flat(),
  ...['name', 'definition', 'allowed', 'sample', 'verdict', 'chance', 'weight', 'column_1', 'Unnamed: 0'],
  ...['sheet', 'round', 'wave', 'batch', 'page', 'note', 'notes', 'comment'],
];
/** In fewer rows, a coder too may never repeat a value. */
const FEWEST_IDS = 6;
const OTHERS = /(?:^|[\s_.-])others(?:$|[\s_.-])/i;

export function refuseSheet(path: string, cause: string): never {
  throw new HustingsError('invalid_sheet', `${path}: ${cause}`);
}

/** A few of some values, for a message. */
export function someOf(values: readonly string[], most = 5): string {
  const shown = values.slice(0, most).map((value) => JSON.stringify(value.slice(0, 60)));
  return `${shown.join(', ')}${values.length > most ? ` and ${values.length - most} more` : ''}`;
}

/** What a column holds, with nothing for a gap. */
export function writtenIn({ values }: Pick<Row, 'values'>, column: string): string | undefined {
  return Object.hasOwn(values, column) && !isGap(values[column]) ? String(values[column]).trim() : undefined;
}

/** Reads one sheet a coder, or one column a coder, or both. `coders` names the columns; else they are worked out. */
export async function readSheets(paths: readonly string[], coders: readonly string[] = []): Promise<Sheet[]> {
  const twice = paths.find((path, at) => paths.findIndex((other) => resolve(other) === resolve(path)) < at);
  if (twice) refuseSheet(twice, 'it is given twice.');
  const haveOwnNames = new Set(paths.map((path) => basename(path))).size === paths.length;
  const [sheets, met] = [[] as Sheet[], new Set<string>()];
  for (const path of paths) {
    const { rows, columns } = await readRows(path);
    const open = columns.filter(mayBeCoder);
    const lacksIds = open.length > (paths.length > 1 ? 1 : 2) && !rows.some(({ hasId }) => hasId);
    const guessed = lacksIds ? guessIds(rows, open) : undefined;
    const ids = guessed && !findColumn([guessed], coders) ? guessed : undefined;
    // A guessed id may only number one sheet's rows, so texts are the surer match.
    if (ids && !rows.every(({ text }) => text))
      for (const row of rows) Object.assign(row, { id: writtenIn(row, ids), hasId: true });
    const filled = columns.filter((column) => column !== ids && rows.some((row) => writtenIn(row, column)));
    const chosen =
      coders.length > 0
        ? [...new Set(coders.flatMap((name) => findColumn(columns, [name]) ?? []))]
        : guessCoders(rows, filled, paths.length > 1);
    if (!chosen.some((column) => filled.includes(column)))
      refuseSheet(
        path,
        `no labels are filled in${coders.length > 0 ? ` under ${someOf(coders)}` : ''}. Its columns are ${someOf(columns, 20)}; name the coders' with --coders.`,
      );
    const isOnesOwn = coders.length < 2 && chosen.length === 1;
    const named = chosen.map((column) => ({
      name: isOnesOwn ? (haveOwnNames ? basename(path) : path) : column,
      column,
    }));
    for (const column of columns) met.add(column);
    const others = filled
      .filter((column) => OTHERS.test(column))
      .map((column) => ({ column, labels: findColumn(chosen, [column.replace(OTHERS, '')]) }));
    sheets.push({ path, rows, coders: named, others });
  }
  const lacking = coders.find((name) => !findColumn([...met], [name]));
  if (lacking)
    refuseSheet(paths.join(', '), `there is no "${lacking}" column; found ${someOf([...met], 20)}.`);
  return sheets;
}

async function readRows(path: string): Promise<{ rows: SheetRow[]; columns: string[] }> {
  // The ids tell the header from a title above it, but a sheet need not have them.
  const table = await openTable(path, { id: ID }).catch(() => openTable(path, {}));
  const [rows, columns] = [[] as SheetRow[], new Set(table.columns)];
  for await (const row of table.rows) {
    const number = rows.length + 1;
    if (row.error) refuseSheet(path, `row ${number}: ${row.error.message}`);
    const [id, text, aspect, sample] = [ID, TEXT, ASPECT, ['sample']].map(
      (names) => String(cellOf(row, names) ?? '').trim() || undefined,
    );
    const stamp = sample && /^s\d+_[\w-]{20}/.test(sample) ? sample : undefined;
    rows.push({ id: id ?? String(number), hasId: id !== undefined, text, aspect, stamp, values: row.values });
    for (const column of Object.keys(row.values)) columns.add(column);
  }
  return { rows, columns: [...columns] };
}

function mayBeCoder(column: string): boolean {
  return !findColumn([column], OWN) && !OTHERS.test(column);
}

/**
 * Ids under any name. They never repeat, are seldom what a coder wrote beside them, and either count the rows or far
 * outnumber each coder's values.
 */
function guessIds(rows: readonly SheetRow[], columns: readonly string[]): string | undefined {
  const kindsOf = (column: string): number =>
    new Set(rows.flatMap((row) => writtenIn(row, column) ?? [])).size;
  const [ids, ...more] = columns.filter((column) => kindsOf(column) === rows.length);
  if (ids === undefined || more.length > 0 || rows.length < FEWEST_IDS) return undefined;
  const doCount = rows.every(({ values }, at) => Number(values[ids]) === Number(rows[0].values[ids]) + at);
  const isUnlike = (column: string): boolean =>
    (doCount || kindsOf(column) <= rows.length / 2) &&
    rows.filter((row) => writtenIn(row, column) === writtenIn(row, ids)).length < rows.length / 2;
  return columns.every((column) => column === ids || isUnlike(column)) ? ids : undefined;
}

/** In a sheet from `sample`, the columns that hold labels. In any other, all that are not known to be something else. */
function guessCoders(rows: readonly SheetRow[], filled: readonly string[], isOneOfMany: boolean): string[] {
  const label = findColumn(filled, LABEL_COLUMNS);
  const candidates = filled.filter(mayBeCoder);
  const holdsLabels = (column: string): boolean => {
    const cells = rows.flatMap((row) => writtenIn(row, column) ?? []);
    return (
      column === label || cells.filter((cell) => labelOf(cell) && cell !== '0').length > cells.length / 3
    );
  };
  if (rows.some(({ stamp }) => stamp) && candidates.some(holdsLabels)) return candidates.filter(holdsLabels);
  return label && isOneOfMany ? [label] : candidates;
}
