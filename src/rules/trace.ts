import type { Polarity } from '../labels.ts';
import type { Kind, Node, Role } from '../syntax/tree.ts';
import type { Span } from '../text/words.ts';
import type { Assessment, Scope } from './scope.ts';
import type { Sentence, Site } from './sentence.ts';
import { polarityOf, type Tone } from './tone.ts';

interface Passage extends Span {
  words: string;
  polarity: Polarity;
  /** The polarity, or else the quantity or change that the words carry. */
  tone: Tone;
}

/** What a rule said of some words. An entry of the lexicon is a step with the rule `lexicon`. */
export interface Step extends Passage {
  rule: string;
  says: string;
  /** The words that the rule's pattern named with `as`. */
  named: Record<string, string>;
}

export interface NodeDescription extends Passage {
  kind: Kind;
  role: Role;
  /** The last rule to fire on the node. */
  rule?: string;
  children: NodeDescription[];
}

/** The steps that an assessment rests on, each after its premises. */
export function traceOf(conclusion: Assessment, sentence: Sentence): Step[] {
  const steps: Step[] = [];
  const seen = new Set<Assessment>();
  const visit = (assessment: Assessment): void => {
    const { cause, tone } = assessment;
    if (!cause || seen.has(assessment)) return;
    seen.add(assessment);
    if ('entry' in cause) {
      const says = `The lexicon lists "${cause.entry.key}" as ${tone}.`;
      steps.push({ rule: 'lexicon', says, ...passage(cause.entry, tone, sentence), named: {} });
      return;
    }
    cause.premises.forEach(visit);
    const below = cause.captures.filter(([, site]) => site !== cause.site);
    const named = Object.fromEntries(below.map(([name, site]) => [name, sentence.textOf(site)]));
    steps.push({ rule: cause.rule.id, says: cause.rule.says, ...passage(cause.site, tone, sentence), named });
  };
  visit(conclusion);
  return steps;
}

export function describeNode(site: Site, scope: Scope): NodeDescription {
  const { tone, cause } = scope.assessments[site.id];
  return {
    kind: site.kind,
    role: site.role,
    ...passage(site, tone, scope.sentence),
    ...(cause && { rule: 'entry' in cause ? 'lexicon' : cause.rule.id }),
    children: site.children.map((child) => describeNode(child, scope)),
  };
}

function passage(stretch: Pick<Node, 'first' | 'last'>, tone: Tone, sentence: Sentence): Passage {
  const start = sentence.tokens[stretch.first]?.start ?? 0;
  const end = sentence.tokens[stretch.last]?.end ?? 0;
  return { polarity: polarityOf(tone), tone, words: sentence.textOf(stretch), start, end };
}
