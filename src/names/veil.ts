import type { Hidden } from '../neural/tokenizer.ts';
import type { Names } from '../text/names.ts';
import type { Passage } from '../text/passage.ts';
import { overlapping, type WordRange, withoutOverlaps } from '../text/phrase.ts';
import { withoutAgreement } from './agreement.ts';
import { isListed } from './lists.ts';
import { isSuffix } from './person.ts';
import { isInQuotes } from './usage.ts';

/** A text as the network, the parser and the rules may see it: with nothing left that tells who is named. */
export interface Veiled {
  passage: Passage;
  /** In order, none overlapping. */
  hidden: Hidden[];
}

/** The `target` goes behind the mask, and each of the `bystanders` behind one stand-in. */
export function veil(
  passage: Passage,
  target: readonly WordRange[],
  bystanders: readonly WordRange[],
  names: Names,
): Veiled {
  const ranges = withoutOverlaps(
    withoutOverlaps([...target, ...bystanders]).map((range) => withTrappings(passage, range)),
  );
  if (ranges.length === 0) return { passage, hidden: [] };
  const masked = withoutOverlaps(target);
  const hidden = ranges.map((range) => ({ ...range, isBystander: overlapping(range, masked).length === 0 }));
  return { passage: { ...passage, words: withoutAgreement(passage.words, ranges, names) }, hidden };
}

/** With the quotes, the article, the "Mrs" or the "Jr." that some names take and others do not. */
function withTrappings(passage: Passage, range: WordRange): WordRange {
  const { words } = passage;
  let { from, to } = isInQuotes(passage, range) ? { from: range.from - 1, to: range.to + 1 } : range;
  if (isSuffix(words[to]?.folded)) to++;
  if (isSuffix(words[to - 1].folded) && words[to]?.folded === '.' && to + 1 < words.length) to++;
  const before = from - (words[from - 1]?.folded === '.' ? 2 : 1);
  if (isListed(words[before]?.folded, 'courtesies')) return { from: before, to };
  return { from: words[from - 1]?.folded === 'the' ? from - 1 : from, to };
}
