import type { Token } from './token.ts';

/** A word with its dependents. Together they cover an unbroken stretch of the sentence's words. */
export interface Branch extends Pick<Token, 'form' | 'pos' | 'feats' | 'relation'> {
  index: number;
  /** The relation without its subtype. */
  base: string;
  left: Branch[];
  right: Branch[];
}

/** Words nested deeper than this lie side by side, so every walk over a tree may recurse. */
const DEEPEST = 32;

/**
 * The dependency trees over the given tokens, made projective: a piece that a crossing arc cuts off
 * from its head hangs from the nearest word whose stretch it lies in.
 */
export function branchesOf(tokens: readonly Token[], indices: readonly number[], depth = 0): Branch[] {
  const branch = (index: number, left: Branch[], right: Branch[]): Branch => {
    const { form, pos, feats, relation } = tokens[index];
    return { index, form, pos, feats, relation, base: relation.split(':', 1)[0], left, right };
  };
  if (depth === DEEPEST || indices.length < 2) return indices.map((index) => branch(index, [], []));
  const below = (stretch: number[]): Branch[] => branchesOf(tokens, stretch, depth + 1);
  return runsOf(tokens, indices).flatMap(({ top, run }) => {
    const at = run.indexOf(top);
    return at < 0 ? below(run) : branch(top, below(run.slice(0, at)), below(run.slice(at + 1)));
  });
}

/** Cuts a stretch into runs of neighbours that have the same highest ancestor within it. */
function runsOf(tokens: readonly Token[], indices: readonly number[]): { top: number; run: number[] }[] {
  const members = new Set(indices);
  const tops = new Map<number, number>();
  const runs: { top: number; run: number[] }[] = [];
  for (const index of indices) {
    const climbed: number[] = [];
    let word = index;
    while (!tops.has(word)) {
      // Being its own top until the climb is over, a word also ends a cycle.
      tops.set(word, word);
      climbed.push(word);
      if (members.has(tokens[word].head)) word = tokens[word].head;
    }
    const top = tops.get(word) ?? word;
    for (const passed of climbed) tops.set(passed, top);
    const current = runs.at(-1);
    if (current?.top === top) current.run.push(index);
    else runs.push({ top, run: [index] });
  }
  return runs;
}

export function hasDependent(branch: Branch, relations: readonly string[]): boolean {
  const bears = (dependent: Branch): boolean => relations.includes(dependent.base);
  return branch.left.some(bears) || branch.right.some(bears);
}
