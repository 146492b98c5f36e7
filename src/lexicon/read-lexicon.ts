import { text as textOf } from 'node:stream/consumers';
import { openDelimited } from '../documents/delimited.ts';
import { openTable } from '../documents/open-table.ts';
import { findColumn, type Table } from '../documents/table.ts';
import { nameOf, openText } from '../documents/text.ts';
import { HustingsError } from '../errors.ts';
import { readLabel } from '../evaluation/gold.ts';
import { type Label, POLARITIES, type Polarity } from '../labels.ts';
import { TONES, type Tone } from '../rules/tone.ts';
import { spellingOf } from './token.ts';

export interface LexiconEntry {
  /** A word or phrase, in lower case and with е for ё. */
  word: string;
  /** As the file has it, or else the sign of the score. `both` depends on the context. */
  label: Tone | 'both';
  /** Neutral for all but the two polar labels. */
  polarity: Polarity;
  /** Above zero is positive. A label that a person has changed may disagree with it, and then the label holds. */
  score?: number;
}

const WORD = ['word', 'слово', 'lemma', 'лемма', 'term'];
export const POLARITY_COLUMNS = ['label', 'метка', 'polarity', 'sentiment', 'тональность'];
const SCORE = ['score', 'оценка'];

const KNOWN_LABELS = [...TONES, 'both'] as const;
const [PLUS_ONE, MINUS_ONE] = [/^'?\+?1(?:\.0)?$/, /^'?[-−]1(?:\.0)?$/];

/** A label in words, or 1 and −1 for positive and negative. */
export function readSignedLabel(cell: string): Label | undefined {
  return readLabel(cell.replace(PLUS_ONE, '+').replace(MINUS_ONE, '-'));
}

/** Reads a table of `word` with `label`, `score` or both, in the order of its rows. */
export async function readLexicon(path: string): Promise<LexiconEntry[]> {
  const { rows } = await openLexicon(path);
  const entries: LexiconEntry[] = [];
  const labels = new Set<string>();
  let number = 0;
  const refuse = (cause: string): never => {
    throw new HustingsError('invalid_file', `${path}, row ${number}: ${cause}`);
  };
  for await (const { values, error } of rows) {
    number++;
    const [word, label, score] = [WORD, POLARITY_COLUMNS, SCORE].map((names) => {
      const column = findColumn(Object.keys(values), names);
      // The apostrophe is how a spreadsheet keeps "-" from being a formula.
      return column === undefined ? '' : spellingOf(String(values[column] ?? '')).replace(/^'(?=[-+=@])/, '');
    });
    if (label + score === '' && word.startsWith('#')) continue;
    if (error) refuse(error.message);
    if (word + label + score === '') continue;
    labels.add(label.replace(MINUS_ONE, '-1').replace(PLUS_ONE, '1'));
    entries.push(entryOf(word, label, score, refuse));
  }
  if (entries.length === 0) throw new HustingsError('invalid_file', `${path} holds no words.`);
  if (labels.has('1') && labels.has('0') && !labels.has('-1')) {
    throw new HustingsError(
      'invalid_file',
      `${path} has the labels 1 and 0, and 0 may be negative or neutral. Write them in words.`,
    );
  }
  return entries;
}

/** A file that begins with a word and its label or score has no header. */
async function openLexicon(path: string): Promise<Table> {
  const wanted = { word: WORD };
  if (!/\.(?:csv|tsv|txt)$/i.test(path)) return openTable(path, wanted);
  const text = await textOf(openText(path));
  const [, delimiter, cell = ''] = /^[^\t;,#\r\n]+([\t;,])([^\t;\r\n]+)(?:[\r\n]|$)/.exec(text) ?? [];
  const column = /\d/.test(cell) && Number.isFinite(numberIn(cell)) ? 'score' : readLabel(cell) && 'label';
  if (!column) return openTable(path, wanted);
  async function* headed(): AsyncGenerator<string> {
    yield `word${delimiter}${column}\n${text}`;
  }
  return openDelimited(headed(), nameOf(path), wanted);
}

function numberIn(figure: string): number {
  return Number(figure.replace(',', '.').replace(/^[−–]/, '-'));
}

function entryOf(
  word: string,
  given: string,
  figure: string,
  refuse: (cause: string) => never,
): LexiconEntry {
  if (word === '') refuse('the word is missing.');
  if (given + figure === '') refuse(`"${word}" has no "label" and no "score".`);
  const score = figure === '' ? undefined : numberIn(figure);
  if (score !== undefined && !Number.isFinite(score))
    refuse(`the score of "${word}" is "${figure}", not a number.`);
  const name = given === '' ? POLARITIES[1 - Math.sign(score ?? 0)] : (readSignedLabel(given) ?? given);
  const label =
    KNOWN_LABELS.find((known) => known === name) ??
    refuse(`the label of "${word}" is "${given}"; the labels are ${TONES.join(', ')}.`);
  return { word, label, polarity: label === 'positive' || label === 'negative' ? label : 'neutral', score };
}
