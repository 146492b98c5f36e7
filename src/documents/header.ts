import { HustingsError } from '../errors.ts';
import { findColumn, missingColumnMessage, type Wanted } from './table.ts';

/** How far down a header is looked for, past titles and notes. */
export const HEADER_LINES = 30;

export function isHeader(cells: readonly string[], wanted: Wanted): boolean {
  return missingFrom(cells, wanted).length === 0;
}

/** Names the columns of the line that came nearest to being the header. */
export function noHeader(name: string, tried: readonly string[][], wanted: Wanted): HustingsError {
  const distance = (cells: string[]): number =>
    2 * missingFrom(cells, wanted).length + Number(cells.length < 2);
  const [nearest] = tried.toSorted((a, b) => distance(a) - distance(b));
  if (!nearest) return new HustingsError('invalid_file', `${name} is empty.`);
  const [missing] = missingFrom(nearest, wanted);
  return new HustingsError('invalid_file', `${name}: ${missingColumnMessage(...missing, nearest)}`);
}

function missingFrom(cells: readonly string[], wanted: Wanted): Array<[string, readonly string[]]> {
  return Object.entries(wanted).filter(([, names]) => !findColumn(cells, names));
}

/** Unnamed and repeated columns get names of their own, so that no cell is lost. */
export function columnsOf(cells: readonly string[]): string[] {
  const columns = new Set<string>();
  for (const [index, cell] of cells.entries()) {
    let column = cell.trim() || `column_${index + 1}`;
    while (columns.has(column)) column = `${column}_${index + 1}`;
    columns.add(column);
  }
  return [...columns];
}
