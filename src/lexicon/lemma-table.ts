import { endedLinesOf, openText } from '../documents/text.ts';
import { HustingsError } from '../errors.ts';
import { type Lexeme, type PartOfSpeech, spellingOf } from './token.ts';

/** In words, or in the tags of Universal Dependencies, MULTEXT-East or the Penn Treebank. */
const PARTS: ReadonlyArray<[RegExp, PartOfSpeech]> = [
  [/^$|^_$/, 'unknown'],
  [/^(?:num|aux|adp|art)/, 'other'],
  [/^(?:adv|r)/, 'adverb'],
  [/^(?:a|jj)/, 'adjective'],
  [/^(?:n|propn)/, 'noun'],
  [/^v/, 'verb'],
];

/** Reads lines of form, lemma and optionally part of speech. Of a form's several lines, the first counts. */
export async function readLemmaTable(path: string): Promise<Map<string, Lexeme>> {
  const table = new Map<string, Lexeme>();
  let [number, delimiter] = [0, ''];
  for await (const line of endedLinesOf(openText(path))) {
    number++;
    if (line.trim() === '' || line.startsWith('#')) continue;
    delimiter ||= ['\t', ';', ','].find((mark) => line.includes(mark)) ?? ' ';
    const cells = line.split(delimiter).map((cell) => spellingOf(cell.trim().replace(/^"(.*)"$/, '$1')));
    const [form, lemma, tag = ''] = cells;
    if (!form || !lemma) {
      const expected = 'expected a form, its lemma and optionally a part of speech';
      throw new HustingsError('invalid_file', `${path}:${number}: ${expected}.`);
    }
    if (table.has(form) || (form === 'form' && lemma === 'lemma')) continue;
    table.set(form, { lemma, pos: PARTS.find(([pattern]) => pattern.test(tag))?.[1] ?? 'other' });
  }
  if (table.size === 0) throw new HustingsError('invalid_file', `${path} holds no forms and lemmas.`);
  return table;
}
