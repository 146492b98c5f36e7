import { createHash } from 'node:crypto';

/** The same for two sentences if one is a copy of the other: they differ at most in spacing. */
export function copyKeyOf(sentence: string): string {
  return createHash('sha1').update(sentence.replace(/\s+/g, ' ').normalize()).digest('base64');
}
