import type { Rows } from '../documents/write.ts';
import { type Cell, cellsIn } from '../documents/write-cell.ts';

interface Column {
  title: string;
  /** Takes the room that is left, and is cut to fit it. */
  isFlexible?: boolean;
}

const GAP = '  ';
const WIDEST = 32;
/** A streamed table's columns are as wide as this many first rows need. */
const SAMPLE_ROWS = 50;

export const figure = (value: number): string => value.toFixed(3);

/** A user's text cannot move the cursor or reverse the line. */
export function printable(value: unknown): string {
  return String(value ?? '').replace(/[\p{Cc}\u202A-\u202E\u2066-\u2069\s]+/gu, ' ');
}

/** Sets rows in columns that fit the terminal, by the widths of the `sample` rows. */
function tableLayout(
  columns: readonly Column[],
  sample: readonly unknown[][],
): (cells: readonly unknown[]) => string {
  const needed = columns.map(({ title }, index) =>
    Math.max(title.length, ...sample.map((row) => printable(row[index]).length)),
  );
  const fixed = needed.map((width, index) =>
    columns[index].isFlexible ? 0 : Math.min(width, WIDEST) + GAP.length,
  );
  const screen = process.stdout.isTTY ? process.stdout.columns || 100 : Number.POSITIVE_INFINITY;
  const room = Math.max(24, screen - fixed.reduce((total, width) => total + width) - 1);
  return (cells) => {
    const set = cells.map((cell, index) => {
      const [text, most] = [printable(cell), columns[index].isFlexible ? room : WIDEST];
      return (text.length > most ? `${text.slice(0, most - 1)}…` : text).padEnd(fixed[index] - GAP.length);
    });
    return `${set.join(GAP).trimEnd()}\n`;
  };
}

export function renderTable(titles: readonly string[], rows: readonly unknown[][]): string {
  const line = tableLayout(
    titles.map((title) => ({ title })),
    rows,
  );
  return [titles, ...rows].map(line).join('');
}

/** Rows for people to read, with fractions to three places. The last column takes the room that is left. */
export async function* streamTable(rows: Rows, titles: readonly string[]): AsyncGenerator<string> {
  const columns = titles.map((title, at) => ({ title, isFlexible: at === titles.length - 1 }));
  const sample: Cell[][] = [];
  let set: ReturnType<typeof tableLayout> | undefined;
  const begin = (): string => {
    set = tableLayout(columns, sample);
    return [titles, ...sample].map(set).join('');
  };
  for await (const row of rows) {
    const cells = cellsIn(row, titles).map((cell) =>
      typeof cell === 'number' && !Number.isInteger(cell) ? figure(cell) : cell,
    );
    if (set) yield set(cells);
    else if (sample.push(cells) === SAMPLE_ROWS) yield begin();
  }
  if (!set) yield begin();
}
