import { POLARITIES, type Polarity } from '../labels.ts';
import type { Judgement } from '../rules/index.ts';
import { argmax, sigmoid, sum } from '../stats/vectors.ts';

/** Both methods' answers on a pair, as the gate sees them. */
export interface Dispute {
  /** The aspect is a name, or was picked by its offsets. */
  isTarget: boolean;
  /** The network's probabilities, and the last layer that they come from. */
  polarity: readonly number[];
  features: Float32Array;
  judgement: Pick<Judgement, 'polarity' | 'weight' | 'composed'> & { trace: ReadonlyArray<{ rule: string }> };
}

/** The paper's gate reads the network's last layer. The informed one reads both methods' answers. */
export type GateKind = 'paper' | 'informed';

/** `gate.json`. */
export interface GateFile {
  kind: GateKind;
  /** Of a logistic regression for "the network is right", by the name of the signal. */
  weights: Record<string, number>;
  /** Under this probability the rules decide. */
  threshold: number;
  /** A network surer than this is never overruled, so such a sentence need not be parsed. */
  ceiling: number;
  /** Held-out shares of the true labels for each answer of the rules: `alone`, and when `chosen` by the gate. */
  outcomes: Record<'alone' | 'chosen', Record<Polarity, number[]>>;
}

const MOST_EVIDENCE = 4;

export function signalsOf(kind: GateKind, dispute: Dispute): Array<[string, number]> {
  const { polarity, judgement, isTarget, features } = dispute;
  if (kind === 'paper')
    return [['bias', 1], ...Array.from(features, (value, at): [string, number] => [`layer ${at}`, value])];
  const [network, rules] = [argmax(polarity), POLARITIES.indexOf(judgement.polarity)];
  const evidence = Math.min(Math.abs(judgement.weight), MOST_EVIDENCE);
  const facts = [
    'bias',
    ...(isTarget ? ['target'] : []),
    ...(judgement.composed === judgement.polarity ? ['composition agrees'] : []),
    ...new Set(judgement.trace.map(({ rule }) => `rule ${rule}`)),
  ];
  return [
    ['margin', Math.log(polarity[network] / polarity[rules])],
    ['evidence', evidence],
    ['evidence on a target', isTarget ? evidence : 0],
    ...facts.map((fact): [string, number] => [fact, 1]),
  ];
}

/** Picks between the network and the rules. */
export class Gate {
  readonly #weights: ReadonlyMap<string, number>;

  constructor(readonly file: GateFile) {
    this.#weights = new Map(Object.entries(file.weights));
  }

  mayOverrule(polarity: readonly number[]): boolean {
    return Math.max(...polarity) < this.file.ceiling;
  }

  /** The probability that the network is right. */
  trust(dispute: Dispute): number {
    return sigmoid(this.logOdds(dispute));
  }

  logOdds(dispute: Dispute): number {
    const signals = signalsOf(this.file.kind, dispute);
    return sum(signals.map(([name, value]) => value * (this.#weights.get(name) ?? 0)));
  }

  /** The label of the method that it picks. */
  labelOf(dispute: Dispute): Polarity {
    const isOverruled = this.mayOverrule(dispute.polarity) && this.trust(dispute) < this.file.threshold;
    return isOverruled ? dispute.judgement.polarity : POLARITIES[argmax(dispute.polarity)];
  }
}
