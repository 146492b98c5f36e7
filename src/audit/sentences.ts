import { readFileSync } from 'node:fs';
import type { Language } from '../labels.ts';
import { CASES } from '../names/declension.ts';
import { shippedPath } from '../shipped.ts';
import { AGREEMENTS, type Inflected } from './inflect.ts';

/** A sentence with a place for a name. `rules/audit/en.txt` explains the notation. */
export interface Template {
  text: string;
  /** What is rated while the name stands by. Without it, the name is the target. */
  aspect?: string;
}

export function templatesOf(language: Language): Template[] {
  const lines = readFileSync(shippedPath(`rules/audit/${language}.txt`), 'utf8').split('\n');
  return lines
    .filter((line) => /^[^#]/.test(line))
    .map((line) => {
      const [aspect, text] = line.split(' | ');
      return aspect === '-' ? { text } : { text, aspect };
    });
}

export function fill({ text }: Template, { forms, agreement }: Inflected): string {
  const filled = text
    .replace(/\[(.*?)\]/g, (_, choice: string) => {
      const variants = choice.split('|');
      return variants[variants.length === 2 ? Number(agreement === 'plur') : AGREEMENTS.indexOf(agreement)];
    })
    .replace(/(?<=^|\s)([оОсС] )?\{(\w*)\}('s)?/g, (_, preposition = '', tag: string, possessive = '') => {
      const form = forms[Math.max(0, (CASES as readonly string[]).indexOf(tag))];
      return (
        euphonic(preposition, form) + form + (agreement === 'plur' ? possessive.slice(0, 1) : possessive)
      );
    });
  return filled[0].toUpperCase() + filled.slice(1);
}

/** «Об Ирине», «со Слуцким». */
function euphonic(preposition: string, name: string): string {
  if (/о/i.test(preposition) && /^«?[аиоуэ]/i.test(name)) return preposition.replace(' ', 'б ');
  return /с/i.test(preposition) && /^«?[сзшж][^аеёиоуыэюя]/i.test(name)
    ? preposition.replace(' ', 'о ')
    : preposition;
}
