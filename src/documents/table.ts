import type { Failure } from '../analyzer/types.ts';

/** A row of a user's file. A malformed one keeps what could be read of it. */
export interface Row extends Partial<Pick<Failure, 'error'>> {
  /** By the names of the columns as the user wrote them. */
  values: Record<string, unknown>;
}

export interface Table {
  /** Unknown for JSON Lines, whose rows may differ. */
  columns?: string[];
  rows: AsyncIterable<Row> | Iterable<Row>;
  /** Why other sheets that seem to hold texts were not read, by their names. */
  unread?: Array<{ sheet: string; message: string }>;
}

/** For each thing that a table must have, the names that its column may go by. */
export type Wanted = Record<string, readonly string[]>;

/** The column that goes by the earliest of `names`, in any case and with any spaces around it. */
export function findColumn(columns: readonly string[], names: readonly string[]): string | undefined {
  for (const name of names) {
    const found = columns.includes(name) ? name : columns.find((column) => plain(column) === plain(name));
    if (found !== undefined) return found;
  }
  return undefined;
}

function plain(name: string): string {
  return name.trim().toLowerCase();
}

const NAMED_BY_OPTION = ['text', 'aspect', 'label', 'rating', 'item'];

export function missingColumnMessage(
  role: string,
  names: readonly string[],
  columns: readonly string[],
): string {
  const found = columns.slice(0, 20).map((column) => JSON.stringify(column.slice(0, 40)));
  const hint = NAMED_BY_OPTION.includes(role) ? ` Name it with --${role}-column.` : '';
  return `There is no "${names[0]}" column; found ${found.join(', ') || 'none'}.${hint}`;
}

/** A typed cell as JSON can hold it. A date becomes ISO, and an id too long for a double a string. */
export function plainCell(value: unknown): unknown {
  if (typeof value === 'bigint') return Number.isSafeInteger(Number(value)) ? Number(value) : String(value);
  if (value === undefined || Number.isNaN(value)) return null;
  if (typeof value !== 'object' || value === null) return value;
  if (value instanceof Date) {
    // Excel keeps a time as a fraction of a day, which may fall just short of its second.
    const written: string | null = new Date(Math.round(value.getTime() / 1000) * 1000).toJSON();
    return written?.replace(/(?:T00:00:00)?\.000Z$/, '') ?? null;
  }
  if (Symbol.iterator in value) return Array.from(value as Iterable<unknown>, plainCell);
  return Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, plainCell(inner)]));
}
