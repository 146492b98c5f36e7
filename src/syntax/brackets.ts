import type { Node } from './tree.ts';

/** A tree on one line: `(role word)` for a word, and `(role:kind ...)` for a group. */
export function toBrackets(node: Node): string {
  if (node.form !== undefined) return `(${node.role} ${escaped(node.form)})`;
  return `(${[`${node.role}:${node.kind}`, ...node.children.map(toBrackets)].join(' ')})`;
}

/** As in the Penn Treebank, so that its readers can read these trees. */
function escaped(form: string): string {
  return form.replaceAll('(', '-LRB-').replaceAll(')', '-RRB-').replace(/\s/g, '_');
}
