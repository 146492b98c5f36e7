import type { Gate } from '../gate/gate.ts';
import { argmax, round } from '../stats/vectors.ts';
import { type AdaptationFile, probabilitiesOf } from './adaptation.ts';
import { crossValidate, type Predictions } from './cross-validate.ts';
import type { Lesson } from './lessons.ts';
import { ensembleScore, refitGate } from './refit-gate.ts';
import type { Scope } from './scope.ts';
import { blindLossOf, f1Of, lossOf } from './scores.ts';
import type { PartReport } from './types.ts';

/** A smaller gain in F1 is not worth a new model. */
const LEAST_GAIN = 0.01;
/** Labels that are noise, or out of step with their rows, lose about as much as a blind guess. */
const BLIND_SHARE = 0.95;

const PARTS = { mention: 'mention', polarity: 'tone', frame: 'frame' } as const;
const NO_GAIN = `gains less than ${LEAST_GAIN}`;
const UNSCORED = { before: null, after: null, lossBefore: null, lossAfter: null };

/** What the present model decides by. */
export interface Present {
  threshold: number;
  gateFor(scope: Scope): Gate;
}

export type Outcome = Omit<PartReport, 'language' | 'of' | 'rows'>;

/** Refits a head, and with the tone the gate. Gives how each fared, and those of them that are better. */
export function refit(lesson: Lesson, present: Present): AdaptationFile & { outcomes: Outcome[] } {
  const { head, examples, variants, lack } = lesson;
  if (lack) return { corrections: [], gates: [], outcomes: [outcomeOf(PARTS[head], UNSCORED, lack)] };

  const validated = crossValidate(lesson);
  const old = examples.map(({ row }) => probabilitiesOf(row, head));
  const tested = validated.homes.map((fold, at) => validated.withoutFold[fold][at]);
  const guess = (shares: number[]): number =>
    head === 'mention' ? Number(shares[1] >= present.threshold) : argmax(shares);
  const [before, after] = [old, tested].map((each) => round(f1Of(lesson, each.map(guess))));
  const [lossBefore, lossAfter] = [old, tested].map((each) => round(lossOf(lesson, each)));
  const scores = { before, after, lossBefore, lossAfter };

  const noise =
    lossAfter > BLIND_SHARE * blindLossOf(lesson) ? 'the labels cannot be told from the texts' : undefined;
  let reason = noise;
  if (after - before < LEAST_GAIN) reason ??= NO_GAIN;
  if (lossAfter > lossBefore) reason ??= 'its probabilities are worse';
  const [outcomes, gates]: [Outcome[], AdaptationFile['gates']] = [[], []];

  if (head === 'polarity' && !noise) {
    const withOldGate = (polarities: Predictions): number =>
      ensembleScore(lesson, polarities, (at) => present.gateFor(examples[at].row));
    const prior = present.gateFor(examples[0].row);
    const overNew = reason
      ? undefined
      : { before: withOldGate(tested), ...refitGate(lesson, validated, prior) };
    if (overNew && Math.max(overNew.before, overNew.score) <= withOldGate(old))
      reason = 'the ensemble gains nothing';
    const unchanged = { ...validated, withoutFold: validated.withoutFold.map(() => old), outOfFold: old };
    const { before, score, gate } =
      overNew && !reason ? overNew : { before: withOldGate(old), ...refitGate(lesson, unchanged, prior) };
    // The old gate was fitted to the old head, so a new head needs no margin to get a gate of its own.
    const isBetter = reason ? score - before >= LEAST_GAIN : score >= before;
    if (isBetter) gates.push({ language: variants[0].language, subjects: variants[0].subjects, gate });
    outcomes.push(
      outcomeOf(
        'gate',
        { ...UNSCORED, before: round(before), after: round(score) },
        isBetter ? undefined : NO_GAIN,
      ),
    );
  }
  return {
    corrections: reason ? [] : validated.corrections,
    gates,
    outcomes: [outcomeOf(PARTS[head], scores, reason), ...outcomes],
  };
}

function outcomeOf(
  part: Outcome['part'],
  scores: Pick<Outcome, keyof typeof UNSCORED>,
  reason?: string,
): Outcome {
  return { part, ...scores, adapted: reason === undefined, reason: reason ?? null };
}
