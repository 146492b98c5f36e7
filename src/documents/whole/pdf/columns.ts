import { joined, type Piece, rowsOf, WIDE_GAP } from './page.ts';

/** Rows from `start` to before `end`, which nothing crosses just left of `x`. */
interface Gutter {
  x: number;
  start: number;
  end: number;
}

/** In ems. What is narrower is a list's bullets or numbers. */
const NARROWEST_COLUMN = 5;

/** The columns in reading order, each as its lines. Only places count, as files draw in any order. */
export function columnsOf(pieces: readonly Piece[]): Piece[][] {
  if (pieces.length === 0) return [];
  const rows = rowsOf(pieces);
  const gutter = longestGutter(rows);
  if (!gutter) return [rows.map((row) => row.reduce(joined))];
  const { x, start, end } = gutter;
  const beside = rows.slice(start, end).flat();
  const sides = [beside.filter(({ left }) => left < x), beside.filter(({ left }) => left >= x)];
  return [rows.slice(0, start).flat(), ...sides, rows.slice(end).flat()].flatMap(columnsOf);
}

function longestGutter(rows: Piece[][]): Gutter | undefined {
  let best: Gutter | undefined;
  const reached = new Map<number, number>();
  for (const [at, row] of rows.entries()) {
    for (const { left, size } of row) {
      const x = Math.round(left) - 1;
      if (at < (reached.get(x) ?? 0)) continue;
      const isClear = (other?: Piece[]): boolean =>
        other?.every((piece) => piece.left >= x || piece.right <= left - WIDE_GAP * size) ?? false;
      if (!isClear(row)) continue;
      let [start, end] = [at, at + 1];
      while (isClear(rows[start - 1])) start--;
      while (isClear(rows[end])) end++;
      reached.set(x, end);
      const gutter = { x, start, end: endOfColumns(rows, x, at, end) };
      if (best && gutter.end - start <= best.end - best.start) continue;
      if (partsColumns(rows.slice(start, gutter.end), x, size)) best = gutter;
    }
  }
  return best;
}

/** A short heading below the columns does not cross their gutter, but belongs to what does. */
function endOfColumns(rows: Piece[][], x: number, start: number, end: number): number {
  if (end === rows.length || end - start < 2) return end;
  const [[above], last, [below]] = rows.slice(end - 2, end + 1);
  const isHeading = last.every(({ left }) => left < x) && last[0].y - above.y > below.y - last[0].y;
  return isHeading ? end - 1 : end;
}

/** Gaps in a few justified lines may fall one under another by chance, so they count for little. */
function partsColumns(rows: Piece[][], x: number, size: number): boolean {
  const pieces = rows.flat();
  const sides = [pieces.filter(({ left }) => left < x), pieces.filter(({ left }) => left >= x)];
  const areWide = sides.every((side) => {
    const width = Math.max(...side.map(({ right }) => right)) - Math.min(...side.map(({ left }) => left));
    return width >= NARROWEST_COLUMN * size;
  });
  const gap = x - Math.max(...sides[0].map(({ right }) => right));
  const aligned = sides[1].filter(({ left }) => left < x + 2);
  const needed = aligned.some(({ follows }) => !follows) ? 1 : gap > 3 * size ? 2 : 3;
  // A centred title above a short heading is not beside it.
  const [tops, bottoms] = [0, -1].map((end) => sides.map((side) => side.at(end)?.y ?? 0));
  const areBeside = Math.max(...tops) < Math.min(...bottoms) + size;
  return areWide && areBeside && aligned.length >= needed;
}
