import { commonest, type Line } from './lines.ts';

export interface Paragraph {
  lines: Line[];
  /** Space or type sets it off from the one before, and not only the end of a line. */
  isApart: boolean;
}

const BULLET = /^[•·▪■□◦○●►▶➢✓✔\uE000-\uF8FF]/;
/** These begin an item, but may also happen to begin a line in the middle of a sentence. */
const MARKER = /^(?:[-–—*]|\d{1,2}[.)]|\p{L}\))\s/u;
const STOP = /[.!?…:;]["'»”’)\]]*$/;

/** Joins the lines that were only wrapped, also across columns and pages. An aside never parts a paragraph. */
export function paragraphsOf(lines: readonly Line[]): Paragraph[] {
  const steps = lines.flatMap((line, at) => {
    const above = lines[at - 1];
    if (above?.column !== line.column) return [];
    return [[(line.y - above.y) / line.size, /^\p{Ll}/u.test(line.text) ? 100 : 1]];
  });
  const leading = Math.min(Math.max(commonest(steps), 1.15), 2.6);
  const paragraphs: Paragraph[] = [];
  const open = new Map<boolean, Paragraph>();
  let waiting: Paragraph[] = [];

  /** Asides come before a paragraph that runs on from their page, so that each is counted on its own page. */
  function settle(runsOn: boolean): void {
    const page = open.get(false)?.lines[0].page;
    const before = waiting.filter(({ lines }) => runsOn && lines[0].page === page);
    paragraphs.splice(-1, 0, ...before);
    waiting = waiting.filter((aside) => !before.includes(aside));
    if (!runsOn) paragraphs.push(...waiting.splice(0));
  }

  for (const [at, line] of lines.entries()) {
    const isAside = line.isAside ?? false;
    const current = open.get(isAside);
    let joint = current ? jointOf(current.lines, line, leading) : 'apart';
    if (joint === 'wrap' && isFirstLine(line, lines[at + 1])) joint = 'end';
    if (!isAside) settle(joint === 'wrap');
    if (joint === 'wrap') current?.lines.push(line);
    else {
      const paragraph = { lines: [line], isApart: joint === 'apart' };
      open.set(isAside, paragraph);
      (isAside ? waiting : paragraphs).push(paragraph);
    }
  }
  settle(false);
  return paragraphs;
}

/** A full line that is indented, above one that is not. */
function isFirstLine({ text, left, right, size, column }: Line, below?: Line): boolean {
  if (below?.column !== column || BULLET.test(below.text) || MARKER.test(below.text)) return false;
  const isFull = column.right - right < size / 2 || text.endsWith('-');
  return isFull && /^\P{L}*\p{Lu}/u.test(text) && left - below.left > 0.9 * size;
}

function jointOf(lines: Line[], next: Line, leading: number): 'wrap' | 'end' | 'apart' {
  const last = lines[lines.length - 1];
  const isSameColumn = last.column === next.column;
  const isStopped = STOP.test(last.text);
  const { left, right } = last.column;
  const isBroken = /\p{L}[-\u00AD]$/u.test(last.text) && right - last.right < (right - left) / 3;
  const runsOn = isBroken || (!isStopped && /^\p{Ll}(?!\))/u.test(next.text));
  if (BULLET.test(next.text) || (next.isAside && !isSameColumn)) return 'apart';
  if (Math.abs(next.size - last.size) > (runsOn ? 0.25 : 0.08) * last.size) return 'apart';
  if (isSameColumn && next.y - last.y > (runsOn ? 1.6 : 1.2) * leading * next.size) return 'apart';
  if (runsOn) return 'wrap';

  const [word] = next.text.split(' ', 1);
  // Capitals are wider than the line's average letter.
  const needed = ((next.right - next.left) * (word.length + 1) * 1.3) / next.text.length + next.size;
  const isCentred =
    last.left - left > next.size && Math.abs(last.left - left - (right - last.right)) < next.size;
  const room = right - last.right + (isCentred ? last.left - left : 0);
  const isRestyled = !last.fonts.some((font) => next.fonts.includes(font));
  if (isRestyled && (lines.length === 1 || room > needed)) return 'apart';
  const isHeading = !isStopped && room > (right - left) / 2 && STOP.test(lines.at(-2)?.text ?? '');
  if (room > needed) return isHeading ? 'apart' : 'end';
  if (
    MARKER.test(next.text) &&
    (isStopped || (MARKER.test(lines[0].text) && next.text[0] === lines[0].text[0]))
  )
    return 'end';
  const isIndented = isSameColumn && lines.length > 1 && !isCentred && next.left - last.left > next.size;
  return isIndented ? 'end' : 'wrap';
}
