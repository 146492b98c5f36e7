import { enforceLimit } from '../limits.ts';
import type { CorpusSentence } from './corpus.ts';
import type { PartOfSpeech } from './token.ts';

/** With LSA, each takes about 20 bytes. */
const MOST_WORDS = 150_000_000;
/** A word that has a capital this often in mid-sentence is a name. */
const NAME_SHARE = 0.9;

export interface Lemma {
  id: number;
  word: string;
  pos: PartOfSpeech;
  count: number;
  /** Of its occurrences in mid-sentence, in texts that are not all in capitals. */
  capitalised: number;
  plain: number;
}

/** A corpus in one language, as the numbers of its lemmas. Marks are left out. */
export class WordIndex {
  readonly lemmas = new Map<string, Lemma>();
  #ids = new Uint32Array(1 << 16);
  #length = 0;
  readonly #documentStarts: number[] = [];
  #document?: object;

  constructor(readonly language?: string) {}

  get words(): number {
    return this.#length;
  }

  get documents(): number {
    return this.#documentStarts.length;
  }

  add({ text, tokens, document }: Pick<CorpusSentence, 'text' | 'tokens'> & { document: object }): void {
    if (document !== this.#document) this.#documentStarts.push(this.#length);
    this.#document = document;
    this.#reserve(tokens.length);
    const [hasCase, first] = [/\p{Ll}/u.test(text), this.#length];
    for (const { lemma: word, pos, capitalised } of tokens) {
      if (pos === 'mark') continue;
      const lemma = this.lemmas.get(word) ?? {
        id: this.lemmas.size,
        word,
        pos,
        count: 0,
        capitalised: 0,
        plain: 0,
      };
      if (lemma.count++ === 0) this.lemmas.set(word, lemma);
      if (lemma.pos === 'other') lemma.pos = pos;
      if (hasCase && this.#length > first) lemma[capitalised ? 'capitalised' : 'plain']++;
      this.#ids[this.#length++] = lemma.id;
    }
  }

  /** Each document, cut into equal passages of about `length` words. Sentences are not trusted: scrapes lose their stops. */
  *passages(length = Number.POSITIVE_INFINITY): Generator<Uint32Array> {
    for (const [index, start] of this.#documentStarts.entries()) {
      const words = (this.#documentStarts[index + 1] ?? this.#length) - start;
      const count = Math.max(1, Math.round(words / length));
      const cut = (part: number): number => start + Math.round((part * words) / count);
      for (let part = 0; part < count; part++) yield this.#ids.subarray(cut(part), cut(part + 1));
    }
  }

  #reserve(more: number): void {
    if (this.#length + more <= this.#ids.length) return;
    enforceLimit('The corpus', this.#length + more, 'words or more', MOST_WORDS);
    const ids = new Uint32Array(Math.min(2 * (this.#length + more), MOST_WORDS));
    ids.set(this.#ids);
    this.#ids = ids;
  }
}

export function isName({ capitalised, plain }: Lemma): boolean {
  return capitalised > NAME_SHARE * (capitalised + plain);
}
