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

/** What a pattern sees during one pass over a sentence. */
export interface Scope {
  sentence: Sentence;
  /** By site. */
  assessments: Assessment[];
  /** The head word of the term; -1 in a pass with no term. */
  term: number;
  /** Results of searches, by search and then by site: see `remembered`. */
  memory: Map<object, Map<Site, unknown>>;
}

export type Matcher = (site: Site, scope: Scope) => Captures | undefined;
