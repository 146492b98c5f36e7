import { type Branch, hasDependent } from './branches.ts';
import type { Role } from './tree.ts';

export const SUBJECTS = ['nsubj', 'csubj', 'expl'];
export const AUXILIARIES = ['aux', 'cop'];

const SIGNS_OF_A_CLAUSE = [...SUBJECTS, ...AUXILIARIES, 'mark', 'obj', 'ccomp', 'xcomp'];

const RELATIONS: Partial<Record<Role, string[]>> = {
  subject: ['nsubj', 'csubj'],
  object: ['obj'],
  'indirect-object': ['iobj', 'obl:agent'],
  complement: ['ccomp', 'xcomp'],
  attribute: ['amod', 'nmod', 'det', 'nummod', 'acl', 'appos', 'compound', 'flat', 'clf'],
  adverbial: ['advmod', 'obl', 'orphan'],
  subordinate: ['advcl'],
  auxiliary: AUXILIARIES,
  particle: ['expl', 'fixed', 'goeswith', 'compound:prt'],
  preposition: ['case'],
  conjunction: ['cc', 'mark'],
  part: ['conj', 'list'],
};

const ROLE_OF_RELATION = new Map(
  Object.entries(RELATIONS).flatMap(([role, relations]) => relations.map((name) => [name, role as Role])),
);

/** The school-grammar role of a dependent. */
export function roleOf(branch: Branch): Role {
  if (branch.base === 'advmod' && branch.pos === 'PART') return 'particle';
  if (branch.relation === 'obl' && branch.feats.Case && !hasDependent(branch, ['case'])) {
    return 'indirect-object';
  }
  return ROLE_OF_RELATION.get(branch.relation) ?? ROLE_OF_RELATION.get(branch.base) ?? 'parenthetical';
}

/** Whether a word heads a clause, and not a phrase. */
export function isClausal(branch: Branch): boolean {
  if (branch.pos === 'VERB') return !['amod', 'compound', 'case', 'mark', 'fixed'].includes(branch.base);
  if (branch.base === 'root' && ['ADJ', 'ADV'].includes(branch.pos)) return true;
  return hasDependent(branch, SIGNS_OF_A_CLAUSE);
}

/** Whether a dependent stands on a level with its head: a conjunct, or a clause set beside it. */
export function isCoordinate(branch: Branch): boolean {
  return roleOf(branch) === 'part' || (branch.base === 'parataxis' && isClausal(branch));
}

/** Whether a dependent of a predicate belongs to the predicate's own phrase, and not to the clause. */
export function isInPredicate(dependent: Branch, predicate: Branch): boolean {
  if (predicate.pos === 'VERB') return dependent.relation === 'compound:prt';
  return ['attribute', 'preposition'].includes(roleOf(dependent));
}
