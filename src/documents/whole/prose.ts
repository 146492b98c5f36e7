import type { Part } from '../document.ts';
import { hasLetters } from '../text.ts';

/** A file's one text, with no blanks at the ends of its lines and one empty line at most. None, if it has no words. */
export function prose(text: string, metadata: Part['metadata'] = {}): Array<Part<string>> {
  const lines = text.split('\n').map((line) => line.trim());
  const tidy = lines.join('\n').replace(/\n{3,}/g, '\n\n');
  return hasLetters(tidy) ? [{ text: tidy.trim(), metadata }] : [];
}
