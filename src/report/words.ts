import type { Language } from '../labels.ts';
import { ENGLISH, type Words } from './words-en.ts';
import { RUSSIAN } from './words-ru.ts';

export const WORDS: Record<Language, Words> = { en: ENGLISH, ru: RUSSIAN };
