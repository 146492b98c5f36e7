import type { Token } from '../syntax/token.ts';
import { type Occurrence, PhraseFinder, phraseKey } from './phrases.ts';
import { lineIn } from './place.ts';
import { TONES, type Tone } from './tone.ts';

export interface Entry extends Occurrence {
  tone: Tone;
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
