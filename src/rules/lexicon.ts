import type { Language } from '../labels.ts';
import type { Token } from '../syntax/token.ts';
import { type Occurrence, PhraseFinder, phraseKey } from './phrases.ts';
import { lineIn } from './place.ts';
import { polarityOf, TONES, type Tone } from './tone.ts';

export interface Entry extends Occurrence {
  tone: Tone;
}

/** A row of the user's `--lexicon`. */
export interface OwnWord {
  key: string;
  tone: Tone;
  /** None when it serves both. */
  language?: Language;
  /** Its label is still the one that induction gave it. */
  isInduced: boolean;
}

/**
 * The entries to lay over those that are `known`, a person's last. Induction knows no quantities or changes, and
 * would make "grow" positive even of crime, so it does not replace them.
 */
export function entriesOver(known: ReadonlyMap<string, Tone>, words: readonly OwnWord[]): [string, Tone][] {
  const isPolarity = (tone: Tone = 'neutral'): boolean => polarityOf(tone) === tone;
  return [
    ...words.filter(({ key, isInduced }) => isInduced && isPolarity(known.get(key))),
    ...words.filter(({ isInduced }) => !isInduced),
  ].map(({ key, tone }) => [key, tone]);
}

/** Reads lines of a word, a tab and a label. The header, blank lines and `#` comments are skipped. */
export function parseLexicon(file: string, text: string): [string, Tone][] {
  const entries: [string, Tone][] = [];
  text.split('\n').forEach((line, index) => {
    const cells = line.split('\t', 2);
    const word = cells[0].trim();
    const label = cells[1]?.trim();
    if (line.trim() === '' || word.startsWith('#') || (word === 'word' && label === 'label')) return;
    const tone = TONES.find((known) => known === label);
    if (word && tone) entries.push([phraseKey(word), tone]);
    else lineIn(file, index + 1).refuse(`expected a word, a tab and one of ${TONES.join(', ')}`);
  });
  return entries;
}

export class Lexicon {
  private readonly phrases = new PhraseFinder();

  constructor(private readonly tones: ReadonlyMap<string, Tone>) {
    for (const key of tones.keys()) this.phrases.add(key);
  }

  get size(): number {
    return this.tones.size;
  }

  /** The entries in a sentence, left to right and longest first, with no overlaps and no proper names. */
  find(tokens: readonly Token[], spellings: readonly string[][]): Entry[] {
    const common = spellings.map((keys, index) => (tokens[index].pos === 'PROPN' ? [] : keys));
    const entries: Entry[] = [];
    for (let first = 0; first < tokens.length; first++) {
      const phrase = this.phrases.startingAt(first, common).at(-1);
      const key = phrase?.key ?? common[first].find((spelling) => this.tones.has(spelling));
      if (key === undefined) continue;
      const last = phrase?.last ?? first;
      entries.push({ key, first, last, tone: this.tones.get(key) ?? 'neutral' });
      first = last;
    }
    return entries;
  }
}
