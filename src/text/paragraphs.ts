import type { Span } from './words.ts';

/** Text that is wrapped to a width has lines of about this many characters. */
const [NARROWEST, WIDEST] = [30, 130];

/** The paragraphs of a text, whether it is wrapped to a width or has one a line. */
export function paragraphsOf(text: string): Span[] {
  const paragraphs: Span[] = [];
  let [previous, width] = ['', 0];
  for (const { 1: whole, index } of text.matchAll(/([^\r\n\u2028\u2029]*)(?:\r\n|.|$)/gs)) {
    const line = whole.trim();
    // A line that ends a sentence runs on only if it fills the width of the lines above it.
    const isFull = /[.!?…»”"]$/.test(previous)
      ? width > 0 && previous.length > 0.8 * width
      : previous.length >= NARROWEST && previous.length <= WIDEST;
    if (line !== '' && previous !== '' && (isFull || /^\p{Ll}/u.test(line))) {
      paragraphs[paragraphs.length - 1].end = index + whole.length;
      width = Math.max(width, previous.length);
    } else if (line !== '') {
      paragraphs.push({ start: index, end: index + whole.length });
      width = 0;
    }
    previous = line;
  }
  return paragraphs;
}
