import { ROLES } from '../syntax/tree.ts';
import type { Place } from './place.ts';
import type { Outcome } from './schema.ts';
import type { Assessment, Captures, Scope } from './scope.ts';
import type { Site } from './sentence.ts';
import { OPPOSITE, polarityOf, type Tone } from './tone.ts';

interface Conclusion {
  tone: Tone;
  weight: number;
  premises: Assessment[];
}

/** Gives nothing when there is nothing to conclude from, and the rule then does not fire. */
export type Concluder = (site: Site, captures: Captures, scope: Scope) => Conclusion | undefined;

/** Compiles a rule's `then`, given the names that its `match` captures. */
export function compileOutcome(outcome: Outcome, captured: string[], place: Place): Concluder {
  const source = outcome.copy ?? outcome.invert;
  if (source !== undefined && !captured.includes(source)) {
    place.refuse(`not every match names this node, or one below it, with "as: ${source}"`);
  }
  for (const key of Object.keys(outcome.weigh ?? {})) {
    if (![...ROLES, ...captured].includes(key))
      place.refuse(`"${key}" is neither a role nor a name given with "as"`);
  }
  if (outcome.weigh) return weighing(new Map(Object.entries(outcome.weigh)), outcome);
  return (_site, captures, { assessments }) => {
    const premises = captures.map(([, site]) => assessments[site.id]);
    if (source === undefined) {
      return { tone: outcome.tone ?? outcome.polarity ?? 'neutral', weight: outcome.weight ?? 1, premises };
    }
    const { tone, weight } = premises[captures.findIndex(([name]) => name === source)];
    return { tone: outcome.invert ? OPPOSITE[tone] : tone, weight: outcome.weight ?? weight, premises };
  };
}

const BALANCE = 1e-9;

function weighing(factors: Map<string, number>, { tie = 'neutral', weight }: Outcome): Concluder {
  return (site, captures, { assessments }) => {
    const premises: Assessment[] = [];
    let sum = 0;
    for (const child of site.children) {
      const assessment = assessments[child.id];
      if (polarityOf(assessment.tone) === 'neutral') continue;
      const named = captures.find(([name, captured]) => captured === child && factors.has(name));
      const factor = factors.get(named?.[0] ?? child.role) ?? 1;
      if (factor === 0) continue;
      sum += factor * assessment.weight * (assessment.tone === 'positive' ? 1 : -1);
      premises.push(assessment);
    }
    if (premises.length === 0) return undefined;
    if (Math.abs(sum) < BALANCE) return { tone: tie, weight: weight ?? 1, premises };
    return { tone: sum > 0 ? 'positive' : 'negative', weight: weight ?? Math.abs(sum), premises };
  };
}
