import type { Figures } from './types.ts';

/** Below these a cell is marked: its tone may be one author's, or chance. */
export const FEW_DOCUMENTS = 5;
export const FEW_MENTIONS = 10;

export function hasFewDocuments({ documents }: Figures): boolean {
  return documents < FEW_DOCUMENTS;
}

export function hasFewMentions({ mentions }: Figures): boolean {
  return mentions < FEW_MENTIONS;
}

export function isThin(figures: Figures): boolean {
  return hasFewDocuments(figures) || hasFewMentions(figures);
}
