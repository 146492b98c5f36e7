import { digestOf } from '../checksum.ts';

/** The same for the same sentence, at the same place of the same document, whatever the verdict. */
export function rowIdOf(document: string, start: number, text: string, aspect: string | null): string {
  // The letter keeps spreadsheets from reading an id such as 12e345 as a number.
  return `r${digestOf([document, start, text, aspect]).slice(0, 16)}`;
}
