import { isListed } from '../names/lists.ts';
import type { Answer } from '../neural/question.ts';
import { sum } from '../stats/vectors.ts';
import { overlapping, type WordRange, withoutOverlaps, wordsUnder } from '../text/phrase.ts';
import { isLexical } from '../text/words.ts';
import type { Inquiry } from './inquiry.ts';

/**
 * Whether the tone may be a quoted speaker's. It is so where the aspect is written only inside quotations, and
 * where one that is just implied draws most of the network's attention from speech.
 */
export function isQuoted({ passage, cast, quotations, target }: Inquiry, { counted }: Answer): boolean {
  if (!quotations?.length) return false;
  const { words } = passage;
  const saysMoreThanNames = ({ from, to }: WordRange): boolean =>
    words.slice(from, to).some(({ folded }, offset) => {
      const word = { from: from + offset, to: from + offset + 1 };
      const isName = [cast.ranges, target.occurrences].some((names) => overlapping(word, names).length > 0);
      return isLexical(folded) && !isName && !isListed(folded, 'partyKinds', 'determiners');
    });
  const quoted = withoutOverlaps(
    quotations.flatMap((quotation) => {
      const range = wordsUnder(words, quotation);
      return range && (quotation.isSpeech || target.name) && saysMoreThanNames(range) ? range : [];
    }),
  );
  if (target.occurrences.length > 0)
    return target.occurrences.every((range) => overlapping(range, quoted).length > 0);
  return counted.every(({ piece, attention }) => {
    const share = ({ from, to }: WordRange): number =>
      sum(attention.subarray(piece.boundOf(from), piece.boundOf(to)));
    const lexical = words.slice(piece.range.from, piece.range.to).flatMap(({ folded }, offset) => {
      const from = piece.range.from + offset;
      return isLexical(folded) ? { from, to: from + 1 } : [];
    });
    const inside = lexical.filter((word) => overlapping(word, quoted).length > 0);
    return 2 * sum(inside.map(share)) > sum(lexical.map(share));
  });
}
