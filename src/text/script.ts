import type { Language } from '../labels.ts';

/** The supported language whose alphabet most of the text's words are in; none if it is another alphabet. */
export function scriptOf(text: string): Language | undefined {
  let [cyrillic, latin, other] = [0, 0, 0];
  for (const match of text.matchAll(/(\p{sc=Cyrillic}+)|(\p{sc=Latin}+)|\p{L}/gu)) {
    if (match[1]) cyrillic++;
    else if (match[2]) latin++;
    else other++;
  }
  if (other >= cyrillic + latin) return undefined;
  // Russian borrows names in Latin letters far more often than English borrows Cyrillic.
  return 2 * cyrillic >= latin ? 'ru' : 'en';
}
