import type { Token } from '../syntax/token.ts';
import { flips, type Mark } from './marks.ts';
import type { Words } from './words.ts';

/** What the rules read in place of another language's words, as they would take "loš" for "los". */
export const STAND_INS: Words = {
  signs: new Map(Object.entries({ good: 1, bad: -1 })),
  shifts: new Map(Object.entries({ not: 'negation', lack: 'negator' } as const)),
};

/**
 * A tree for a language that we cannot parse, over the words that count. Within a clause, each governs those after
 * it. A negator that ends the clause, as in "the problem is not removed", governs those before it.
 */
export function simpleTree(marks: readonly Mark[]): Token[] {
  const tokens: Token[] = [];
  let sentenceRoot = -1;
  for (const clause of clausesOf(marks)) {
    const [first, tail] = [tokens.length, clause.findLastIndex((mark) => !flips(mark)) + 1];
    const root = clause.at(-1)?.shift === 'negator' ? clause.length - 1 : 0;
    const linkOf = (at: number): [head: number, relation: string] => {
      if (at === root) return [sentenceRoot, sentenceRoot < 0 ? 'root' : 'conj'];
      if (root > 0 && at >= tail) return [first + root, 'advmod'];
      return at === 0 ? [first + root, 'nsubj'] : [first + at - 1, 'nmod'];
    };
    for (const [at, mark] of clause.entries()) {
      const [form, [head, relation]] = [standInFor(mark), linkOf(at)];
      tokens.push({
        form,
        lemma: form,
        pos: 'X',
        feats: {},
        head,
        relation,
        start: mark.start,
        end: mark.end,
      });
    }
    if (sentenceRoot < 0) sentenceRoot = root;
  }
  return tokens;
}

function standInFor(mark: Mark): string {
  if (flips(mark)) return mark.shift === 'negation' ? 'not' : 'lack';
  return mark.sign > 0 ? 'good' : 'bad';
}

function clausesOf(marks: readonly Mark[]): Mark[][] {
  const clauses: Mark[][] = [[]];
  for (const mark of marks) {
    if (mark.shift === 'adversative' || /^[,;:.!?]/.test(mark.text)) clauses.push([]);
    else if (mark.sign !== 0 || flips(mark)) clauses[clauses.length - 1].push(mark);
  }
  return clauses.filter((clause) => clause.length > 0);
}
