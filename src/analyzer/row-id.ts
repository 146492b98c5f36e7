import { createHash } from 'node:crypto';

/** The same for the same sentence, at the same place of the same document, whatever the verdict. */
export function rowIdOf(document: string, start: number, text: string, aspect: string | null): string {
  const hash = createHash('sha256').update(JSON.stringify([document, start, text, aspect]));
  // The letter keeps spreadsheets from reading an id such as 12e345 as a number.
  return `r${hash.digest('hex').slice(0, 16)}`;
}
