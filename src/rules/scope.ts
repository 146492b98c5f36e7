import type { Entry } from './lexicon.ts';
import type { Rule } from './rule.ts';
import type { Sentence, Site } from './sentence.ts';
import type { Tone } from './tone.ts';

/** The nodes that a pattern named with `as`. */
export type Captures = readonly (readonly [name: string, site: Site])[];

export const NO_CAPTURES: Captures = [];

/** A node's tone, and how it came by it. */
export interface Assessment {
  tone: Tone;
  weight: number;
  cause?: { entry: Entry } | Firing;
}

export interface Firing {
  rule: Rule;
  site: Site;
  captures: Captures;
  /** The assessments that the rule read. */
  premises: Assessment[];
}

/** What a node speaks of: it holds a term of the aspect, only terms of other aspects, or no term at all. */
export const TOPICS = ['own', 'other', 'none'] as const;

export type Topic = (typeof TOPICS)[number];

/** What a pattern sees during one pass over a sentence. */
export interface Scope {
  sentence: Sentence;
  /** By site. */
  assessments: Assessment[];
  /** The head word of the term; -1 in a pass with no term. */
  term: number;
  /** By site, once the aspect is known. */
  topics: readonly Topic[];
  /** Results of searches, by search and then by site: see `remembered`. */
  memory: Map<object, Map<Site, unknown>>;
}

export type Matcher = (site: Site, scope: Scope) => Captures | undefined;

/** An assessment and all that it rests on, each once and after its own premises. */
export function premisesOf(conclusion: Assessment): Set<Assessment> {
  const found = new Set<Assessment>();
  const visit = (assessment: Assessment): void => {
    const { cause } = assessment;
    if (!cause || found.has(assessment)) return;
    if ('premises' in cause) cause.premises.forEach(visit);
    found.add(assessment);
  };
  visit(conclusion);
  return found;
}
