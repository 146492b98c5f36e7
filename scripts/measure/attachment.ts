import { type ParsedText, withDecorations } from '../../src/syntax/conllu.ts';
import type { Token } from '../../src/syntax/token.ts';
import { fold } from '../../src/text/words.ts';

export const METRICS = ['words', 'UPOS', 'lemmas', 'UAS', 'LAS'] as const;

export type ParserScores = Record<(typeof METRICS)[number], number>;

const spanOf = (token: Token | undefined): string => (token ? `${token.start}-${token.end}` : 'root');
const baseOf = ({ relation }: Token): string => relation.split(':')[0];
const foldLemma = ({ lemma }: Token): string => lemma.replace(/[\p{L}\p{M}]+|./gu, fold);

/**
 * F1 as in the CoNLL 2018 shared task: a word counts only if it has the gold word's offsets, punctuation
 * counts, and the subtypes of relations do not. Lemmas are compared folded, which is how ours come.
 */
export function scoreParses(
  pairs: ReadonlyArray<{ gold: ParsedText; found: readonly Token[] }>,
): ParserScores {
  const right = { words: 0, UPOS: 0, lemmas: 0, UAS: 0, LAS: 0 };
  let total = 0;
  for (const { gold, found } of pairs) {
    const ours = withDecorations({ text: gold.text, tokens: found });
    const bySpan = new Map(gold.tokens.map((token) => [spanOf(token), token]));
    total += ours.length + gold.tokens.length;
    for (const token of ours) {
      const expected = bySpan.get(spanOf(token));
      if (!expected) continue;
      const isAttached = spanOf(ours[token.head]) === spanOf(gold.tokens[expected.head]);
      right.words++;
      if (token.pos === expected.pos) right.UPOS++;
      if (expected.lemma === '_' || foldLemma(token) === foldLemma(expected)) right.lemmas++;
      if (isAttached) right.UAS++;
      if (isAttached && baseOf(token) === baseOf(expected)) right.LAS++;
    }
  }
  for (const metric of METRICS) right[metric] *= 2 / total;
  return right;
}
