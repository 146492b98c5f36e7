import { Gate, type GateFile } from '../gate/gate.ts';
import { memoize } from '../memoize.ts';
import { type Heads, logitsOf, type Scores } from '../neural/heads.ts';
import type { Pack } from '../neural/pack.ts';
import type { Question } from '../neural/question.ts';
import { softmax, sum } from '../stats/vectors.ts';
import { Phrase, type WordRange } from '../text/phrase.ts';
import type { Word } from '../text/words.ts';
import { covers, type Scope, scopeOf } from './scope.ts';

export type Head = keyof Heads;

/** A refitted and calibrated head. It reads the features, and what the model said without it. */
export interface Correction extends Scope {
  head: Head;
  /** The classes that the coded rows had. It shares out their probability anew, and leaves the others'. */
  classes: number[];
  /** The aspect's name and terms. They are kept here, so that it does not matter which codebook is in use. */
  terms: string[];
  /** For each of `classes`, weights over `signalsOf`, and then a bias. */
  weights: number[][];
}

/** `adaptation.json`. Corrections apply in order, and the last gate in scope is used. */
export interface AdaptationFile {
  corrections: Correction[];
  gates: Array<Scope & { gate: GateFile }>;
}

const LEAST_PROBABILITY = 1e-9;
const phraseOf = memoize((text) => new Phrase(text));

/** How many of the terms are written among the words. */
export function countTerms(terms: readonly string[], words: readonly Word[]): number {
  return terms.filter((term) => phraseOf(term).findIn(words).length > 0).length;
}

/** The mention's classes are absent, and mentioned. */
export function probabilitiesOf(scores: Scores, head: Head): number[] {
  return head === 'mention' ? [1 - scores.mention, scores.mention] : scores[head];
}

/** The logits of `classes` so far, whether one term is written, whether two are, and the features. */
export function signalsOf(
  probabilities: readonly number[],
  classes: readonly number[],
  terms: number,
  features: Float32Array,
): Float32Array {
  const logs = classes.map((at) => Math.log(Math.max(probabilities[at], LEAST_PROBABILITY)));
  const cues = [...logs.map((log) => log - sum(logs) / logs.length), Number(terms > 0), Number(terms > 1)];
  const signals = new Float32Array(cues.length + features.length);
  signals.set(cues);
  signals.set(features, cues.length);
  return signals;
}

/** Shares out the probability of `classes` by new logits. */
export function reshare(
  probabilities: readonly number[],
  classes: readonly number[],
  logits: readonly number[],
): number[] {
  const [whole, shares] = [sum(classes.map((at) => probabilities[at])), softmax(logits)];
  return probabilities.map((old, at) => (classes.includes(at) ? whole * shares[classes.indexOf(at)] : old));
}

/** What `adapt` added to a pack. Outside its scopes the pack answers exactly as it did. */
export class Adaptation {
  readonly file: AdaptationFile;
  readonly #gates: Gate[];

  constructor(pack: Pack) {
    this.file = pack.isAdapted ? pack.json('adaptation.json') : { corrections: [], gates: [] };
    this.#gates = this.file.gates.map(({ gate }) => new Gate(gate));
  }

  corrects(question: Question): boolean {
    if (this.file.corrections.length === 0) return false;
    const scope = scopeOf(question);
    return this.file.corrections.some((correction) => covers(correction, scope));
  }

  /** The scores of a question on a range of its text's words. */
  correct(given: Scores, question: Question, { from, to }: WordRange, features: Float32Array): Scores {
    const [scores, scope] = [{ ...given }, scopeOf(question)];
    for (const correction of this.file.corrections) {
      if (!covers(correction, scope)) continue;
      const { head, classes, terms, weights } = correction;
      const before = probabilitiesOf(scores, head);
      const signals = signalsOf(
        before,
        classes,
        countTerms(terms, question.passage.words.slice(from, to)),
        features,
      );
      const after = reshare(before, classes, logitsOf(weights, signals));
      if (head === 'mention') scores.mention = after[1];
      else scores[head] = after;
    }
    return scores;
  }

  gateFor(scope: Scope): Gate | undefined {
    return this.#gates.findLast((_, at) => covers(this.file.gates[at], scope));
  }
}
