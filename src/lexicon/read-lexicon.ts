import { openTable } from '../documents/open-table.ts';
import { findColumn } from '../documents/table.ts';
import { HustingsError } from '../errors.ts';
import { readLabel } from '../evaluation/gold.ts';
import { POLARITIES, type Polarity } from '../labels.ts';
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
const LABEL = ['label', 'метка', 'polarity', 'sentiment', 'тональность'];
const SCORE = ['score', 'оценка'];

const KNOWN_LABELS = [...TONES, 'both'] as const;

/** Reads a table of `word` with `label`, `score` or both, in the order of its rows. */
export async function readLexicon(path: string): Promise<LexiconEntry[]> {
  const { rows } = await openTable(path, { word: WORD });
  const entries: LexiconEntry[] = [];
  let number = 0;
  const refuse = (cause: string): never => {
    throw new HustingsError('invalid_file', `${path}, row ${number}: ${cause}`);
  };
  for await (const { values, error } of rows) {
    number++;
    const [word, label, score] = [WORD, LABEL, SCORE].map((names) => {
      const column = findColumn(Object.keys(values), names);
      // The apostrophe is how a spreadsheet keeps "-" from being a formula.
      return column === undefined ? '' : spellingOf(String(values[column] ?? '')).replace(/^'(?=[-+=@])/, '');
    });
    if (label + score === '' && word.startsWith('#')) continue;
    if (error) refuse(error.message);
    if (word + label + score === '') continue;
    entries.push(entryOf(word, label, score, refuse));
  }
  if (entries.length === 0) throw new HustingsError('invalid_file', `${path} holds no words.`);
  return entries;
}

function entryOf(
  word: string,
  given: string,
  figure: string,
  refuse: (cause: string) => never,
): LexiconEntry {
  if (word === '') refuse('the word is missing.');
  if (given + figure === '') refuse(`"${word}" has no "label" and no "score".`);
  const score = figure === '' ? undefined : Number(figure.replace(',', '.').replace(/^[−–]/, '-'));
  if (score !== undefined && !Number.isFinite(score))
    refuse(`the score of "${word}" is "${figure}", not a number.`);
  const name = given === '' ? POLARITIES[1 - Math.sign(score ?? 0)] : (readLabel(given) ?? given);
  const label =
    KNOWN_LABELS.find((known) => known === name) ??
    refuse(`the label of "${word}" is "${given}"; the labels are ${TONES.join(', ')}.`);
  return { word, label, polarity: label === 'positive' || label === 'negative' ? label : 'neutral', score };
}
