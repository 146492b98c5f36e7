/**
 * - `phrase`: a word with its dependents; `clause`: a predicate with its subject, objects and the rest.
 * - `coordination`: like members, such as two objects or two predicates of one subject.
 * - `compound`: clauses of equal rank; `complex`: a main clause with its subordinate ones.
 */
export const KINDS = ['word', 'phrase', 'clause', 'coordination', 'compound', 'complex'] as const;

/** What a node is to its parent. */
export const ROLES = [
  'sentence',
  'main',
  'subordinate',
  'part',
  'subject',
  'predicate',
  'object',
  'indirect-object',
  'complement',
  'attribute',
  'adverbial',
  'parenthetical',
  'head',
  'auxiliary',
  'particle',
  'preposition',
  'conjunction',
  'punctuation',
] as const;

export type Kind = (typeof KINDS)[number];
export type Role = (typeof ROLES)[number];

/** An unbroken stretch of a sentence. `head`, `first` and `last` are indices of its tokens. */
export interface Node {
  kind: Kind;
  role: Role;
  /** The word that the rest depend on; in a coordination, that of its first part. */
  head: number;
  first: number;
  last: number;
  /** In the order of the sentence. */
  children: Node[];
  /** A word as written; groups have none. */
  form?: string;
}

export function covers(node: Node, token: number): boolean {
  return node.first <= token && token <= node.last;
}

/** Every node of a tree, children before their parent. */
export function bottomUp(tree: Node): Node[] {
  const nodes: Node[] = [];
  const visit = (node: Node): void => {
    node.children.forEach(visit);
    nodes.push(node);
  };
  visit(tree);
  return nodes;
}
