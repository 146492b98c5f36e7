import type { Language } from '../labels.ts';
import type { Question } from '../neural/question.ts';

/** What a pair is about, or the pairs that a correction is for. Stored in packs, so the spellings are fixed. */
export interface Scope {
  language: Language;
  /** A pair's own subject comes first, and then the open class that it belongs to, if any. */
  subjects: string[];
}

/** Kinds of pair, which are learned apart. */
export type Kind = 'aspects' | 'picked words' | 'names';

export function kindOf({ target, isPinned }: Question): Kind {
  if (target.name) return 'names';
  return isPinned ? 'picked words' : 'aspects';
}

/** All names are one subject, so that no verdict depends on who is named. A codebook's aspect is in no class. */
export function scopeOf(question: Question): Scope {
  const { language, phrase, aspect } = question;
  const kind = kindOf(question);
  if (kind === 'names') return { language, subjects: [kind] };
  const own = `${kind}: ${phrase.lexical.map(({ folded }) => folded).join(' ')}`;
  return { language, subjects: kind === 'aspects' && aspect ? [own] : [own, `other ${kind}`] };
}

export function covers(scope: Scope, pair: Scope): boolean {
  return (
    scope.language === pair.language && pair.subjects.some((subject) => scope.subjects.includes(subject))
  );
}
