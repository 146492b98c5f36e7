import { type Branch, branchesOf, hasDependent } from './branches.ts';
import { AUXILIARIES, isClausal, isCoordinate, isInPredicate, roleOf, SUBJECTS } from './roles.ts';
import type { Token } from './token.ts';
import type { Kind, Node, Role } from './tree.ts';

/** The constituency tree of a parsed sentence. Its leaves are the tokens, each once and in order. */
export function buildTree(tokens: readonly Token[]): Node {
  // Parsers attach marks unreliably, so the words alone shape the tree.
  const words = [...tokens.keys()].filter((index) => tokens[index].pos !== 'PUNCT');
  const parts = branchesOf(tokens, words).map((branch) => constituent(branch, 'part'));
  const { kind, children } =
    parts.length === 1 ? asSentence(parts[0]) : { kind: 'compound' as const, children: parts };
  const head = parts[0]?.head ?? 0;
  return punctuated({ kind, role: 'sentence', head, first: 0, last: tokens.length - 1, children }, tokens);
}

/** A slogan or heading with no predicate is a clause of a subject alone. */
function asSentence(node: Node): Node {
  if (['clause', 'compound', 'complex'].includes(node.kind) || node.children[0]?.kind === 'clause')
    return node;
  return group('clause', node.role, node.head, [{ ...node, role: 'subject' }]);
}

function constituent(branch: Branch, role: Role): Node {
  if (branch.right.some(isCoordinate)) return coordinated(branch, role);
  const head = word(branch.index, branch.form, 'head');
  if (!isClausal(branch)) return phrase(head, branch.left, branch.right, role);
  const isInner = (dependent: Branch): boolean => isInPredicate(dependent, branch);
  const from = branch.left.findLastIndex((dependent) => !isInner(dependent)) + 1;
  const to = countWhile(branch.right, isInner);
  const predicate = phrase(head, branch.left.slice(from), branch.right.slice(0, to), 'predicate');
  return clause(predicate, branch.left.slice(0, from), branch.right.slice(to), role);
}

function phrase(head: Node, left: Branch[], right: Branch[], role: Role): Node {
  return left.length + right.length === 0 ? { ...head, role } : around('phrase', head, left, right, role);
}

/** Subordinate clauses at either end stand outside the main one, and so outside its negation. */
function clause(predicate: Node, left: Branch[], right: Branch[], role: Role): Node {
  const isSubordinate = (branch: Branch): boolean => roleOf(branch) === 'subordinate';
  const opening = countWhile(left, (branch) => isSubordinate(branch) || roleOf(branch) === 'conjunction');
  const from = left.slice(0, opening).findLastIndex(isSubordinate) + 1;
  const to = right.findLastIndex((branch) => !isSubordinate(branch)) + 1;
  if (from === 0 && to === right.length) return around('clause', predicate, left, right, role);
  const main = around('clause', predicate, left.slice(from), right.slice(0, to), 'main');
  return around('complex', main, left.slice(0, from), right.slice(to), role);
}

function coordinated(branch: Branch, role: Role): Node {
  const { left, right } = branch;
  const from = right.findIndex(isCoordinate);
  const conjuncts = right.filter(isCoordinate);
  const compound = isClausal(branch)
    ? !conjuncts.every((conjunct) => sharesSubject(branch, conjunct))
    : conjuncts.some((conjunct) => hasDependent(conjunct, SUBJECTS));
  const shareable = compound ? ['mark'] : [...SUBJECTS, ...AUXILIARIES, 'mark', 'case'];
  const shared = shareable.filter((name) => !conjuncts.some((conjunct) => hasDependent(conjunct, [name])));
  const before = left.findLastIndex((dependent) => shared.includes(dependent.base)) + 1;
  const after = compound ? right.length : right.findLastIndex(isCoordinate) + 1;

  const first = constituent({ ...branch, left: left.slice(before), right: right.slice(0, from) }, 'part');
  const parts = [first, ...right.slice(from, after).flatMap(withConjunction)];
  const whole = group(compound ? 'compound' : 'coordination', 'head', branch.index, parts);
  if (before === 0 && after === right.length) return { ...whole, role };
  if (compound) return around('compound', { ...whole, role: 'part' }, left.slice(0, before), [], role);
  if (!isClausal(branch)) return phrase(whole, left.slice(0, before), right.slice(after), role);
  return clause({ ...whole, role: 'predicate' }, left.slice(0, before), right.slice(after), role);
}

function sharesSubject(first: Branch, conjunct: Branch): boolean {
  if (conjunct.base === 'parataxis' || hasDependent(conjunct, SUBJECTS)) return false;
  return ['Number', 'Gender', 'Person'].every(
    (name) => !first.feats[name] || !conjunct.feats[name] || first.feats[name] === conjunct.feats[name],
  );
}

/** A conjunct, and before it the conjunction that the dependency tree hangs under it. */
function withConjunction(branch: Branch): Node[] {
  if (!isCoordinate(branch)) return [dependent(branch)];
  const count = countWhile(branch.left, ({ base }) => base === 'cc');
  const conjunctions = branch.left.slice(0, count).map(dependent);
  return [...conjunctions, constituent({ ...branch, left: branch.left.slice(count) }, 'part')];
}

function dependent(branch: Branch): Node {
  return constituent(branch, roleOf(branch));
}

function around(kind: Kind, core: Node, left: Branch[], right: Branch[], role: Role): Node {
  return group(kind, role, core.head, [...left.map(dependent), core, ...right.map(dependent)]);
}

function group(kind: Kind, role: Role, head: number, children: Node[]): Node {
  return { kind, role, head, first: children[0].first, last: children[children.length - 1].last, children };
}

function word(index: number, form: string, role: Role): Node {
  return { kind: 'word', role, head: index, first: index, last: index, children: [], form };
}

/** Puts each mark into the lowest node that reaches around it. */
function punctuated(node: Node, tokens: readonly Token[]): Node {
  if (node.kind === 'word') return node;
  const children: Node[] = [];
  let next = node.first;
  for (const child of node.children) {
    while (next < child.first) children.push(word(next, tokens[next++].form, 'punctuation'));
    children.push(punctuated(child, tokens));
    next = child.last + 1;
  }
  while (next <= node.last) children.push(word(next, tokens[next++].form, 'punctuation'));
  node.children = children;
  return node;
}

function countWhile(branches: Branch[], test: (branch: Branch) => boolean): number {
  const stop = branches.findIndex((branch) => !test(branch));
  return stop < 0 ? branches.length : stop;
}
