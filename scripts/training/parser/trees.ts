import type { ParsedText } from '../../../src/syntax/conllu.ts';
import { HIDDEN, type Segment } from '../../../src/syntax/segments.ts';
import type { Token } from '../../../src/syntax/token.ts';
import type { WordRange } from '../../../src/text/phrase.ts';
import { splitWords, type Word } from '../../../src/text/words.ts';

/** A treebank's sentence as the parser would meet it. */
export interface Tree {
  text: string;
  words: Word[];
  hidden: WordRange[];
  tokens: Array<Token & Segment>;
}

export function keyOf(form: string): string {
  return splitWords(form)
    .map(({ folded }) => folded)
    .join('');
}

/** Drops tokens, and hands their dependents up. */
function without<T extends Token>(tokens: readonly T[], isDropped: (token: T) => boolean): T[] {
  const kept = tokens.filter((token) => !isDropped(token));
  const placeOf = (head: number): number => {
    if (head < 0) return head;
    return isDropped(tokens[head]) ? placeOf(tokens[head].head) : kept.indexOf(tokens[head]);
  };
  return kept.map((token) => ({ ...token, head: placeOf(token.head) }));
}

/** Leaves out the emoji, which are not words. There is no tree if the root was one. */
export function treeOf({ text, tokens }: ParsedText): Tree | undefined {
  const words = splitWords(text);
  const placed = tokens.map((token) => {
    const from = words.findIndex(({ end }) => end > token.start);
    const to = words.findLastIndex(({ start }) => start < token.end) + 1;
    const spaced = from >= 0 && words[from].start >= token.start && words[from].spaced;
    return { ...token, key: keyOf(token.form), from, to, spaced };
  });
  if (placed.some(({ key, head }) => head < 0 && !key)) return undefined;
  return { text, words, hidden: [], tokens: without(placed, ({ key }) => !key) };
}

/** The runs of proper nouns that hang together, as indices of tokens. */
function namesIn({ tokens }: Tree): Array<WordRange & { head: number }> {
  return tokens.flatMap(({ pos }, from) => {
    if (pos !== 'PROPN' || tokens[from - 1]?.pos === 'PROPN') return [];
    let to = from;
    while (tokens[to]?.pos === 'PROPN') to++;
    const run = tokens.slice(from, to);
    const heads = run.filter(({ head }) => head < from || head >= to);
    const sharesWord = tokens[from - 1]?.to > run[0].from || tokens[to]?.from < tokens[to - 1].to;
    return heads.length === 1 && !sharesWord ? [{ from, to, head: tokens.indexOf(heads[0]) }] : [];
  });
}

/** The tree with one of its names, if it has any, as a single hidden token. `draw` picks which. */
export function withNameHidden(tree: Tree, draw: number): Tree {
  const names = namesIn(tree);
  if (names.length === 0) return tree;
  const { from, to, head } = names[draw % names.length];
  const run = tree.tokens.slice(from, to);
  const [first, last] = [run[0], run[run.length - 1]];
  const range = { from: first.from, to: last.to };
  const name = {
    ...tree.tokens[head],
    ...range,
    start: first.start,
    end: last.end,
    key: HIDDEN,
    spaced: first.spaced,
  };
  const tokens = without(tree.tokens.with(head, name), (token) => run.includes(token));
  return { ...tree, hidden: [range], tokens };
}
