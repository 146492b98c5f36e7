import type { Dispute } from '../gate/gate.ts';
import type { Scores } from '../neural/heads.ts';
import { type Evidence, featuresOf } from '../scorer/decision.ts';
import { countTerms } from './adaptation.ts';
import { type Kind, kindOf, type Scope, scopeOf } from './scope.ts';

/** What adapting needs of the evidence on a pair. Plain data: it comes from an inference process. */
export interface Observation extends Scope, Scores {
  kind: Kind;
  features: Float32Array;
  /** The aspect's name and terms, and how many of them are written in the text. */
  terms: string[];
  termsWritten: number;
  /** Whether it is mentioned is not the network's to decide. */
  isSettled: boolean;
  isTarget: boolean;
  judgement?: Dispute['judgement'] & { isBinding: boolean };
}

/** Null for a text that the network reads in several pieces. */
export function observationOf({ inquiry, answer, ruling }: Evidence): Observation | null {
  const features = featuresOf(answer);
  if (!answer || !features) return null;
  const { polarity, frame, mention } = answer;
  const terms = [...new Set([inquiry.phrase.text, ...(inquiry.aspect?.terms ?? [])])];
  return {
    ...scopeOf(inquiry),
    kind: kindOf(inquiry),
    polarity,
    frame,
    mention,
    // A view would carry its whole batch along.
    features: features.slice(),
    terms,
    termsWritten: countTerms(terms, inquiry.passage.words),
    isSettled: inquiry.settled !== undefined || Boolean(ruling?.provesMention),
    isTarget: inquiry.isPinned,
    judgement: ruling && {
      polarity: ruling.polarity,
      weight: ruling.weight,
      composed: ruling.composed,
      trace: ruling.trace.map(({ rule }) => ({ rule })),
      isBinding: ruling.binding !== undefined,
    },
  };
}
