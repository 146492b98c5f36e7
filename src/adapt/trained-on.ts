import { createHash } from 'node:crypto';
import { foldPhrase } from '../text/words.ts';

/**
 * What an adapted pack keeps of a text that it learned from, in `model.trainedOn`. It is the same for all
 * spellings of the text, and holds none of its words.
 */
export function trainingKeyOf(text: string): string {
  return createHash('sha256').update(foldPhrase(text)).digest('hex').slice(0, 16);
}
