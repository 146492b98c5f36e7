import { failure } from '../analyzer/failure.ts';
import type { Failure, Pair } from '../analyzer/types.ts';
import { findColumn, missingColumnMessage, type Row, type Wanted } from './table.ts';

/** How the user says where a file keeps its pairs. */
export interface ColumnOptions {
  textColumn?: string;
  aspectColumn?: string;
  /** One aspect for all the rows. */
  aspect?: string;
  /** The columns `start` and `end` are something else. */
  ignoreSpans?: boolean;
}

export const TEXT_COLUMNS = ['text', 'текст', 'sentence', 'предложение'];

export function textColumns(textColumn?: string): Wanted {
  return { text: textColumn ? [textColumn] : TEXT_COLUMNS };
}

export function pairColumns({ textColumn, aspectColumn, aspect }: ColumnOptions): Wanted {
  return {
    ...textColumns(textColumn),
    ...(aspect === undefined && { aspect: aspectColumn ? [aspectColumn] : ['aspect', 'аспект', 'target'] }),
  };
}

export function cellOf({ values }: Row, names: readonly string[]): unknown {
  const column = findColumn(Object.keys(values), names);
  return column === undefined ? undefined : values[column];
}

/** The pair in a row. The analyzer checks its values. */
export function pairOf(
  row: Row,
  wanted: Wanted,
  { aspect, ignoreSpans }: ColumnOptions = {},
): Pair | Failure {
  if (row.error) return { error: row.error };
  for (const [role, names] of Object.entries(wanted)) {
    if (cellOf(row, names) !== undefined) continue;
    return failure('invalid_input', missingColumnMessage(role, names, Object.keys(row.values)));
  }
  const pair = { text: cellOf(row, wanted.text), aspect: aspect ?? cellOf(row, wanted.aspect) };
  // In a row of `analyze`, the offsets are the sentence's in its document.
  if (ignoreSpans || cellOf(row, ['rowId']) !== undefined) return pair as Pair;
  return { ...pair, start: offsetOf(cellOf(row, ['start'])), end: offsetOf(cellOf(row, ['end'])) } as Pair;
}

/** Where a column has gaps, pandas writes 12 as 12.0, and R writes a gap as NA. */
function offsetOf(cell: unknown): unknown {
  if (typeof cell !== 'string') return cell;
  if (/^\s*(?:NA|NaN|null|None)?\s*$/i.test(cell)) return undefined;
  return /^\s*-?\d+(?:[.,]0{1,2})?\s*$/.test(cell) ? Number.parseInt(cell, 10) : cell;
}
