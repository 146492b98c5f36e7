import type { Figures } from './types.ts';

/** Below these a cell is marked: its tone may be one author's, or chance. */
export const FEW_DOCUMENTS = 5;
export const FEW_MENTIONS = 10;
/** A mention less probable than this is doubtful. A cell made mostly of such is often about something else. */
export const DOUBTFUL_BELOW = 0.6;

export function isDoubtful({ doubtful, mentions }: Figures): boolean {
  return doubtful > mentions / 2;
}

export function hasFewDocuments({ documents }: Figures): boolean {
  return documents < FEW_DOCUMENTS;
}

export function hasFewMentions({ mentions }: Figures): boolean {
  return mentions < FEW_MENTIONS;
}

export function isThin(figures: Figures): boolean {
  return hasFewDocuments(figures) || hasFewMentions(figures);
}
