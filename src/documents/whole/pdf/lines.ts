import { columnsOf } from './columns.ts';
import { joined, type Page, type Piece, rowsOf, textOf } from './page.ts';

export interface Line extends Piece {
  page: number;
  /** Shared by the lines of one column of one page. */
  column: { left: number; right: number };
  /** It stands outside the flow of the text, as a footnote or a running header does. */
  isAside?: boolean;
}

/** How many rows a header or a footer may have, and what share of the page's height. */
const EDGE_ROWS = 3;
const EDGE_SHARE = 0.15;
const PAGE_NUMBER =
  /^[-–—[( ]*(?:(?:page|p\.|страница|стр\.?|с\.) ?)?(?:\d{1,4}|[ivx]{1,6})(?: ?(?:\/|of|из) ?\d+)?[-–—\]) ]*$/i;

/** All the lines in reading order. Page numbers are dropped, and a running header or footer is kept once. */
export function linesOf(pages: readonly Page[]): Line[] {
  const bodySize = commonest(
    pages.flatMap(({ pieces }) => pieces.map(({ size, text }) => [size, text.length])),
  );
  const edges = pages.map(edgeRowsOf);
  const counts = new Map<string, number>();
  for (const [at, rows] of edges.entries())
    for (const key of rows.flatMap((row) => keysOf(row, pages[at])))
      counts.set(key, (counts.get(key) ?? 0) + 1);

  const shown = new Set<string>();
  return pages.flatMap((page, at) => {
    const asides = [...page.turned];
    const margins = new Set<Piece>();
    for (const row of edges[at]) {
      const repeated = keysOf(row, page).filter((key) => (counts.get(key) ?? 0) > 1);
      const isNumber = PAGE_NUMBER.test(textOf(row));
      if (!isNumber && repeated.length === 0 && !row.every(({ size }) => size < 0.9 * bodySize)) continue;
      if (!isNumber && repeated.length === 0 && row[0].y > page.height / 2) continue;
      for (const piece of row) margins.add(piece);
      if (!isNumber && !repeated.some((key) => shown.has(key))) asides.push(row);
      for (const key of repeated) shown.add(key);
    }
    const body = columnsOf(page.pieces.filter((piece) => !margins.has(piece)));
    return [
      ...body.flatMap((column) => withFootnotes(placed(column, page), bodySize)),
      ...asides.flatMap((pieces) => {
        const lines = rowsOf(pieces).map((row) => row.reduce(joined));
        return placed(lines, page).map((line) => ({ ...line, isAside: true }));
      }),
    ];
  });
}

/** The rows at the top and at the bottom that a gap sets off from the rest. */
function edgeRowsOf({ pieces, height }: Page): Piece[][] {
  const rows = rowsOf(pieces);
  const edges = [rows, rows.toReversed()].flatMap((inwards, side) => {
    const last = inwards.slice(0, EDGE_ROWS).findLastIndex(([{ y, size }], at) => {
      const [next] = inwards[at + 1] ?? [];
      return next && (side ? height - y : y) < EDGE_SHARE * height && Math.abs(next.y - y) > 1.6 * size;
    });
    return inwards.slice(0, last + 1);
  });
  return [...new Set(edges)];
}

/** Equal for a row that comes again at the same height, with at most a number that counts the pages changed. */
function keysOf(row: Piece[], page: Page): string[] {
  const text = textOf(row);
  const counted = [...text.matchAll(/\d+/g)].map(
    ({ 0: digits, index }) =>
      `${text.slice(0, index)}\0${+digits - page.number}${text.slice(index + digits.length)}`,
  );
  return [text, ...counted].map((key) => `${Math.round(row[0].y / 3)} ${key}`);
}

/** Lines that plainly run on show where the column ends. With none, the page's margins are taken to be equal. */
function placed(lines: Piece[], page: Page): Line[] {
  const left = Math.min(...lines.map((line) => line.left));
  const widest = Math.max(...lines.map((line) => line.right));
  const isWrapped = lines.some(
    ({ text, right }, at) =>
      right - left > 0.8 * (widest - left) &&
      /[\p{L},-]$/u.test(text) &&
      /^\p{Ll}/u.test(lines[at + 1]?.text ?? ''),
  );
  const column = { left, right: isWrapped ? widest : Math.max(widest, page.width - left) };
  return lines.map((line) => ({ ...line, page: page.number, column }));
}

/** Small print that ends a column of ordinary lines. */
function withFootnotes(lines: Line[], bodySize: number): Line[] {
  const last = lines.findLastIndex(({ size }) => size >= 0.9 * bodySize);
  return lines.map((line, at) => (last >= 0 && at > last ? { ...line, isAside: true } : line));
}

/** The value, to a tenth, with the greatest total weight. */
export function commonest(weighted: number[][]): number {
  const totals = new Map<number, number>();
  for (const [value, weight] of weighted) {
    const rounded = Math.round(value * 10) / 10;
    totals.set(rounded, (totals.get(rounded) ?? 0) + weight);
  }
  return [...totals].sort((a, b) => b[1] - a[1])[0]?.[0] ?? 0;
}
