import type { OutputRow } from './results.ts';

export type Cell = string | number | boolean | null;

/** A row's values in the order of `columns`. What is nested becomes JSON. */
export function cellsIn(row: OutputRow, columns: readonly string[]): Cell[] {
  return columns.map((column) => {
    const value = Object.hasOwn(row, column) ? (row[column] ?? null) : null;
    return (value !== null && typeof value === 'object' ? JSON.stringify(value) : value) as Cell;
  });
}
