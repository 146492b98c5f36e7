import type { Part } from './document.ts';
import type { Row, Table } from './table.ts';
import type { Extracted } from './whole/extract.ts';

const PIECE = 8192;

/** The file is read already, so `onBytes` hears of each row's share of it as the row is taken. */
export function pacedTable({ table, bytes }: Extracted, onBytes?: (count: number) => void): Table {
  const all = table?.rows ?? [];
  function* rows(): Generator<Row> {
    const advance = pace(all.length, bytes, onBytes);
    for (const row of all) {
      advance(1);
      yield row;
    }
  }
  return { ...table, rows: rows() };
}

export function* pacedParts(
  { parts = [], bytes }: Extracted,
  onBytes: (count: number) => void,
): Generator<Part> {
  const length = parts.reduce((sum, { text = '' }) => sum + text.length, 0);
  const advance = pace(length, bytes, onBytes);
  function* piecesOf(text: string): Generator<string> {
    for (let [start, end] = [0, 0]; start < text.length; start = end) {
      end = Math.min(start + PIECE, text.length);
      if (/[\uD800-\uDBFF]/.test(text[end - 1])) end++;
      advance(end - start);
      yield text.slice(start, end);
    }
  }
  for (const { text = '', ...part } of parts) yield { ...part, text: piecesOf(text) };
}

/** Turns steps through `length` things into whole numbers of bytes that add up to `bytes`. */
export function pace(
  length: number,
  bytes: number,
  onBytes?: (count: number) => void,
): (step: number) => void {
  let done = 0;
  const bytesAt = (count: number): number => Math.floor((bytes * count) / length);
  return (step) => {
    onBytes?.(bytesAt(done + step) - bytesAt(done));
    done += step;
  };
}
