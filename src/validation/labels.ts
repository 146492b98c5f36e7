import { readLabel } from '../evaluation/gold.ts';
import type { Label } from '../labels.ts';

export const LABEL_COLUMNS = ['label', 'метка', 'оценка', 'тональность'];

/** What coders type beyond the spellings that `evaluate` reads. */
const SHORT: ReadonlyArray<[RegExp, Label]> = [
  [/^(?:поз|полож|плюс)$/, 'positive'],
  [/^(?:neut|нейтр|0[.,]0)$/, 'neutral'],
  [/^(?:нег|отр|отриц|минус|[–—])$/, 'negative'],
  [/^(?:abs|not mentioned|no mention|отс|отсутств\p{L}*|нет|не упом\p{L}*|нет упоминания)$/u, 'absent'],
];

/** Whether a coder left the cell empty. R and pandas write a gap as NA or NaN. */
export function isGap(cell: unknown): boolean {
  return /^(?:NA|NaN|nan|#N\/A|#Н\/Д|<NA>)?$/.test(String(cell ?? '').trim());
}

/** A coder's label, as people write it: `Pos`, `+`, `негативно`. Nothing for a gap, or for what is not a label. */
export function labelOf(cell: unknown): Label | undefined {
  const written = String(cell ?? '')
    .trim()
    .toLowerCase()
    .replace(/\s+/g, ' ')
    .replace(/\.$/, '');
  return readLabel(written) ?? SHORT.find(([spelling]) => spelling.test(written))?.[1];
}
