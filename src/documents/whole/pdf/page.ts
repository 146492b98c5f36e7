import type { getDocumentProxy } from 'unpdf';

export type PdfPage = Awaited<ReturnType<Awaited<ReturnType<typeof getDocumentProxy>>['getPage']>>;

/** Words that stand together on one baseline. `y` grows down the page. */
export interface Piece {
  text: string;
  left: number;
  right: number;
  y: number;
  size: number;
  fonts: string[];
  /** It was drawn just after the piece to its left, as the words of a justified line are. */
  follows?: boolean;
}

export interface Page {
  number: number;
  width: number;
  height: number;
  pieces: Piece[];
  /** What is written at other angles than the rest, such as a watermark or an imprint along the edge. */
  turned: Piece[][];
}

/** In ems. A gap wider than this may be a gutter between columns. */
export const WIDE_GAP = 0.7;

export async function pageOf(page: PdfPage): Promise<Page> {
  const byAngle = new Map<number, Piece[]>();
  const drawn = new Set<string>();
  for (const item of (await page.getTextContent()).items) {
    if (!('str' in item) || item.str.trim() === '') continue;
    const [a, b, c, d, x, y] = item.transform as number[];
    // Bold and shadows are faked by drawing a text twice.
    const place = `${Math.round(x / 2)} ${Math.round(y / 2)} ${item.str}`;
    if (item.str.length > 1 && drawn.has(place)) continue;
    drawn.add(place);
    const angle = Math.round(Math.atan2(b, a) * (18 / Math.PI));
    const [cos, sin] = [Math.cos, Math.sin].map((of) => of((angle * Math.PI) / 18));
    const left = x * cos + y * sin;
    const size = Math.hypot(c, d);
    const piece = {
      text: item.str,
      left,
      right: left + item.width,
      y: page.view[3] + x * sin - y * cos,
      size,
    };
    if (!byAngle.has(angle)) byAngle.set(angle, []);
    add(byAngle.get(angle) ?? [], { ...piece, fonts: [item.fontName] });
  }
  const [pieces = [], ...turned] = [...byAngle.values()].sort((a, b) => textOf(b).length - textOf(a).length);
  const { width, height } = page.getViewport({ scale: 1 });
  return { number: page.pageNumber, width, height, pieces, turned };
}

function add(pieces: Piece[], piece: Piece): void {
  const last = pieces.at(-1);
  if (!last || !shareBaseline(last, piece) || piece.left < last.right - last.size / 2) pieces.push(piece);
  else if (piece.left - last.right > WIDE_GAP * piece.size) pieces.push({ ...piece, follows: true });
  else pieces[pieces.length - 1] = joined(last, piece);
}

function shareBaseline(a: Piece, b: Piece): boolean {
  return Math.abs(a.y - b.y) < Math.min(0.5 * Math.max(a.size, b.size), Math.min(a.size, b.size));
}

/** The longer of the two gives the size and the baseline. A footnote's mark is dropped. */
export function joined(a: Piece, b: Piece): Piece {
  const isMark = b.size < 0.85 * a.size && b.y < a.y - 0.2 * a.size && /^[\d*†,]+$/.test(b.text);
  const isLabel = a.size < 0.85 * b.size && /^\d+$/.test(a.text);
  const space = isLabel || b.left - a.right > 0.12 * Math.min(a.size, b.size) ? ' ' : '';
  const { y, size } = isMark || a.text.length > b.text.length ? a : b;
  const fonts = [...new Set([...a.fonts, ...b.fonts])];
  return { ...a, text: isMark ? a.text : a.text + space + b.text, right: b.right, y, size, fonts };
}

/** The pieces by baseline from the top, and in a row from the left. */
export function rowsOf(pieces: readonly Piece[]): Piece[][] {
  const rows: Piece[][] = [];
  for (const piece of pieces.toSorted((a, b) => a.y - b.y)) {
    const row = rows.at(-1);
    if (row && shareBaseline(row[0], piece)) row.push(piece);
    else rows.push([piece]);
  }
  return rows.map((row) => row.sort((a, b) => a.left - b.left));
}

export function textOf(pieces: readonly Piece[]): string {
  return pieces.map(({ text }) => text).join(' ');
}
