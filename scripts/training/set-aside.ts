/** The tenth of each train set that no network learns from. */
import type { Language } from '../../src/labels.ts';
import { type PoliticalRow, readGateRows, type TargetRow } from '../corpora.ts';

export function setAsideRows(language: Language): PoliticalRow[] {
  return ['real', 'leaflets'].flatMap((set) =>
    readGateRows<PoliticalRow>(`political-aspects/${language}.${set}.train`),
  );
}

export function setAsideTargets(language: Language): TargetRow[] {
  return readGateRows(`targets/${language === 'ru' ? 'ru.rusentne' : 'en.newsmtsc'}.train`);
}
