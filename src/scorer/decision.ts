import type { Adaptation } from '../adapt/adaptation.ts';
import { scopeOf } from '../adapt/scope.ts';
import type { Probabilities, Verdict } from '../analyzer/types.ts';
import type { Dispute, Gate } from '../gate/gate.ts';
import { FRAMES, type Language, POLARITIES, type Polarity } from '../labels.ts';
import type { Answer } from '../neural/question.ts';
import { argmax, round } from '../stats/vectors.ts';
import type { Inquiry } from './inquiry.ts';
import { isQuoted } from './quoted.ts';
import type { Ruling } from './rule-method.ts';

/** All that is known of a pair. The network is not asked of what is settled absent, nor the rules without need. */
export interface Evidence {
  inquiry: Inquiry;
  /** The network's. Where the screen dismissed the aspect, there may be no more of an answer than this. */
  mention?: number;
  answer?: Answer;
  ruling?: Ruling;
}

/** Why a verdict is what it is. */
export type Ground =
  | 'settled absent'
  | 'absent'
  | 'binding'
  | 'asked for'
  | 'agreed'
  | 'network sure'
  | 'several pieces'
  | 'gate';

export interface Decision {
  verdict: Verdict;
  ground: Ground;
  /** The gate's probability that the network is right, if it was asked. */
  trust?: number;
}

export function labelOf(polarity: readonly number[]): Polarity {
  return POLARITIES[argmax(polarity)];
}

export function probabilitiesOf(polarity: readonly number[]): Probabilities {
  const [positive, neutral, negative] = polarity.map((probability) => round(probability));
  return { positive, neutral, negative };
}

export function absence(mention: number, language: Language): Verdict {
  return {
    label: 'absent',
    probabilities: null,
    mention: round(mention),
    frame: null,
    decidedBy: 'neural',
    language,
  };
}

/** The first reader's features, for a text that it read at once. */
export function featuresOf(answer?: Answer): Float32Array | undefined {
  const glance = answer?.counted[0];
  return glance?.piece.isWholeText ? glance.features : undefined;
}

/** The gate was fitted on texts that the network reads at once, and judges no others. */
export function disputeOf({ inquiry, answer, ruling }: Evidence): Dispute | undefined {
  const features = featuresOf(answer);
  if (!answer || !features || !ruling) return undefined;
  return { isTarget: inquiry.isPinned, polarity: answer.polarity, features, judgement: ruling };
}

/** Turns evidence into verdicts. */
export class Arbiter {
  constructor(
    private readonly gate: Gate,
    private readonly threshold: number,
    private readonly hasBinding: boolean,
    private readonly adaptation?: Adaptation,
  ) {}

  /** Whether the rules could change this verdict, or are wanted to explain it. */
  needsRules(inquiry: Inquiry, answer: Answer): boolean {
    const { method, explain, findings } = inquiry.task;
    if (method !== 'neural' && this.hasBinding) return true;
    if (!this.#isPresent(inquiry, answer.mention)) return Boolean(explain && !findings);
    return (
      Boolean(explain) ||
      method === 'rules' ||
      (method === 'ensemble' &&
        featuresOf(answer) !== undefined &&
        this.#gateFor(inquiry).mayOverrule(answer.polarity))
    );
  }

  decide(evidence: Evidence): Decision {
    const { inquiry, answer, ruling } = evidence;
    const { language, settled, task, target } = inquiry;
    const isProved = task.method !== 'neural' && ruling?.provesMention && settled !== false;
    const mention = isProved ? 1 : Number(settled ?? evidence.mention);
    if (!answer || !this.#isPresent(inquiry, mention)) {
      return { verdict: absence(mention, language), ground: settled === false ? 'settled absent' : 'absent' };
    }
    const { ground, trust, outcomes } = this.#choose(evidence, answer);
    const polarity = ruling && outcomes ? outcomes[ruling.polarity] : answer.polarity;
    const verdict: Verdict = {
      label: labelOf(polarity),
      probabilities: probabilitiesOf(polarity),
      mention: round(mention),
      frame: FRAMES[argmax(answer.frame)],
      decidedBy: outcomes ? 'rules' : 'neural',
      language,
      ...(target.name?.ambiguous && { ambiguous: true }),
      ...(isQuoted(inquiry, answer) && { quoted: true }),
    };
    return { verdict, ground, trust };
  }

  #gateFor(inquiry: Inquiry): Gate {
    return this.adaptation?.gateFor(scopeOf(inquiry)) ?? this.gate;
  }

  #isPresent({ task, settled }: Inquiry, mention: number): boolean {
    return task.assumeMentioned || (settled ?? mention >= this.threshold);
  }

  /** Gives `outcomes` when the rules decide. */
  #choose(
    evidence: Evidence,
    { polarity }: Answer,
  ): Omit<Decision, 'verdict'> & { outcomes?: Record<Polarity, number[]> } {
    const { ruling, inquiry } = evidence;
    const gate = this.#gateFor(inquiry);
    const { outcomes, threshold } = gate.file;
    if (inquiry.task.method === 'neural') return { ground: 'asked for' };
    if (ruling?.binding) return { ground: 'binding', outcomes: outcomes.alone };
    if (inquiry.task.method === 'rules') return { ground: 'asked for', outcomes: outcomes.alone };
    if (ruling?.polarity === labelOf(polarity)) return { ground: 'agreed' };
    if (!gate.mayOverrule(polarity)) return { ground: 'network sure' };
    const dispute = disputeOf(evidence);
    if (!dispute) return { ground: 'several pieces' };
    const trust = gate.trust(dispute);
    return { ground: 'gate', trust, ...(trust < threshold && { outcomes: outcomes.chosen }) };
  }
}
