import type { Phrase } from '../text/phrase.ts';
import type { Target } from '../text/target.ts';
import { type Encoded, type Tokenizer, tokensOf } from './tokenizer.ts';

/** An aspect as the network takes it. */
export interface EncodedAspect {
  ids: number[];
  /** The tokens of the text that spell it, if any. */
  span: number[];
}

/** `text` must have been encoded with the target's name hidden. */
export function encodeAspect(
  tokenizer: Tokenizer,
  phrase: Phrase,
  target: Target,
  text: Encoded,
): EncodedAspect {
  const ids = target.name
    ? [...tokenizer.encode(target.name.lead).ids, tokenizer.mask]
    : tokenizer.encode(phrase.words).ids;
  return { ids, span: tokensOf(text, target.occurrences) };
}
