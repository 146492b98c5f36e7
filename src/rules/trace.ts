import type { Polarity } from '../labels.ts';
import type { Kind, Node, Role } from '../syntax/tree.ts';
import type { Span } from '../text/words.ts';
import { CUES, type Tally } from './cues.ts';
import { type Assessment, premisesOf, type Scope } from './scope.ts';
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
  return [...premisesOf(conclusion)].flatMap(({ cause, tone }): Step | [] => {
    if (!cause) return [];
    if ('entry' in cause) {
      const says = `The lexicon lists "${cause.entry.key}" as ${tone}.`;
      return { rule: 'lexicon', says, ...passage(cause.entry, tone, sentence), named: {} };
    }
    const below = cause.captures.filter(([, site]) => site !== cause.site);
    const named = Object.fromEntries(below.map(([name, site]) => [name, sentence.textOf(site)]));
    return { rule: cause.rule.id, says: cause.rule.says, ...passage(cause.site, tone, sentence), named };
  });
}

/** The step that stands for the rules' own when the cues overrule them. */
export function cuesStep({ polarity, tokens }: Tally, composed: Polarity, sentence: Sentence): Step {
  const words = tokens.map((token) => sentence.tokens[token].form).join(', ');
  const says = `The rules gave ${composed}, but the learned cues lean ${polarity}${words && `: ${words}`}.`;
  return {
    rule: CUES,
    says,
    ...passage(sentence.root, polarity, sentence),
    named: words ? { cues: words } : {},
  };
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
