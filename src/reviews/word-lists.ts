import { openTable } from '../documents/open-table.ts';
import { cellOf } from '../documents/pairs.ts';
import type { Row } from '../documents/table.ts';
import { linesOf, openText } from '../documents/text.ts';
import { HustingsError } from '../errors.ts';
import { spellingOf } from '../lexicon/token.ts';

const WORD = ['word', 'слово', 'lemma', 'лемма'];
const LABEL = ['label', 'метка', 'opinion'];
const OPINION = /^(?:opinion|pos(?:itive)?|neg(?:ative)?|both|yes|true|-?1|да|оценочное)$/;
const NEUTRAL = /^(?:neutral|no|false|0|нет|нейтральное)$/;

/** A `.txt` file of a lemma a line, or a table with `word`. Words with a `probability` under 0.5 are left out. */
export async function readWordList(path: string): Promise<Set<string>> {
  const words = new Set<string>();
  if (/\.txt$/i.test(path)) {
    for await (const line of linesOf(openText(path))) words.add(spellingOf(line));
  } else {
    for await (const [word, row] of wordRows(path)) {
      if (!(Number.parseFloat(textIn(row, ['probability']).replace(',', '.')) < 0.5)) words.add(word);
    }
  }
  words.delete('');
  if (words.size === 0)
    throw new HustingsError('invalid_file', `The vocabulary is empty: ${path} holds no words.`);
  return words;
}

/** Whether each word of a table is an opinion word. One with an empty label is not labelled. */
export async function readOpinionLabels(path: string): Promise<Map<string, boolean>> {
  const labels = new Map<string, boolean>();
  for await (const [word, row] of wordRows(path)) {
    const label = textIn(row, LABEL);
    if (label === '') continue;
    if (!OPINION.test(label) && !NEUTRAL.test(label)) {
      const message = `${path}: the label of "${word}" is "${label}"; write "opinion" or "neutral".`;
      throw new HustingsError('invalid_file', message);
    }
    // Any evaluative use makes an opinion word.
    labels.set(word, labels.get(word) || OPINION.test(label));
  }
  if (labels.size === 0) throw new HustingsError('invalid_file', `${path} holds no "word" with a "label".`);
  return labels;
}

async function* wordRows(path: string): AsyncGenerator<[string, Row]> {
  let number = 0;
  for await (const row of (await openTable(path, { word: WORD })).rows) {
    number++;
    if (row.error) throw new HustingsError('invalid_file', `${path}, row ${number}: ${row.error.message}`);
    const word = textIn(row, WORD);
    if (word !== '') yield [word, row];
  }
}

function textIn(row: Row, names: readonly string[]): string {
  return spellingOf(String(cellOf(row, names) ?? ''));
}
