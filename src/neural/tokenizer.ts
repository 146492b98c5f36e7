import { Unigram } from '@huggingface/tokenizers';
import { memoize } from '../memoize.ts';
import type { WordRange } from '../text/phrase.ts';
import type { Word } from '../text/words.ts';

/** The part of a Hugging Face `tokenizer.json` that is read. */
export interface TokenizerFile {
  model: { unk_id: number; vocab: Array<[string, number]> };
}

/** The token ids of some words. */
export interface Encoded {
  ids: number[];
  /** Word `i` has the tokens from `bounds[i]` to `bounds[i + 1]`. A hidden name's first word has its mask. */
  bounds: number[];
}

/** A run of words that the network reads as one: the mask, or for a bystander the stand-in. */
export interface Hidden extends WordRange {
  isBystander?: boolean;
}

/** On dev it cost less than a surname, a pronoun or the mask, which is left to mean the target. */
const STAND_IN = '▁x';

/** A run of letters longer than any word is cut short, so that it cannot outgrow a window. */
const LONGEST_WORD = 48;

/** Encodes word by word, which keeps offsets, and lets no text spell a special token. */
export class Tokenizer {
  readonly start: number;
  readonly stop: number;
  readonly mask: number;
  readonly #idsOf: (piece: string) => number[];

  constructor({ model }: TokenizerFile) {
    const unigram = new Unigram({ type: 'Unigram', ...model }, '</s>');
    const idOf = (token: string): number => unigram.tokens_to_ids.get(token) ?? model.unk_id;
    [this.start, this.stop, this.mask] = ['<s>', '</s>', '<mask>'].map(idOf);
    this.#idsOf = memoize((piece) => unigram.encode([piece]).map(idOf));
  }

  encode(words: readonly Word[], hidden: readonly Hidden[] = []): Encoded {
    const runs = new Map(hidden.map((run) => [run.from, run]));
    const ids: number[] = [];
    const bounds = [0];
    let skipUntil = 0;
    words.forEach(({ folded, spaced }, index) => {
      const run = runs.get(index);
      if (index >= skipUntil) {
        if (run) ids.push(...(run.isBystander ? this.#idsOf(STAND_IN) : [this.mask]));
        else ids.push(...this.#idsOf((spaced ? '▁' : '') + folded.slice(0, LONGEST_WORD)));
      }
      skipUntil = Math.max(skipUntil, run?.to ?? 0);
      bounds.push(ids.length);
    });
    return { ids, bounds };
  }
}

/** The indices of the tokens of some runs of words, in order. */
export function tokensOf({ bounds }: Encoded, ranges: readonly WordRange[]): number[] {
  const tokens = new Set<number>();
  for (const { from, to } of ranges) {
    // Words swallowed by a mask have no token of their own: theirs is the mask before them.
    const first = bounds[from] === bounds[from + 1] ? bounds[from] - 1 : bounds[from];
    for (let token = first; token < bounds[to]; token++) tokens.add(token);
  }
  return [...tokens];
}
