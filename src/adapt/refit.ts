import type { Gate } from '../gate/gate.ts';
import { argmax, round } from '../stats/vectors.ts';
import { type AdaptationFile, probabilitiesOf } from './adaptation.ts';
import { crossValidate } from './cross-validate.ts';
import type { Lesson } from './lessons.ts';
import { refitGate } from './refit-gate.ts';
import type { Scope } from './scope.ts';
import { blindLossOf, f1Of, lossOf } from './scores.ts';
import type { PartReport } from './types.ts';

/** A smaller gain in F1 is not worth a new model. */
const LEAST_GAIN = 0.01;
/** Labels that are noise, or out of step with their rows, lose about as much as a blind guess. */
const BLIND_SHARE = 0.95;

const PARTS = { mention: 'mention', polarity: 'tone', frame: 'frame' } as const;
const NO_GAIN = 'too small a gain';
const UNSCORED = { before: null, after: null, lossBefore: null, lossAfter: null };

/** What the present model decides by. */
export interface Present {
  threshold: number;
  gateFor: (scope: Scope) => Gate;
}

type Outcome = Omit<PartReport, 'language' | 'of' | 'rows'>;
type Refitted = AdaptationFile & { outcomes: Outcome[] };

/** Refits a head, and with the tone the gate. Gives how each fared, and those of them that are better. */
export async function refit(lesson: Lesson, present: Present): Promise<Refitted> {
  const { head, examples, variants, lack } = lesson;
  if (lack) return { corrections: [], gates: [], outcomes: [outcomeOf(PARTS[head], UNSCORED, lack)] };

  const validated = await crossValidate(lesson);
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
  const result = (gates: AdaptationFile['gates'] = [], ...more: Outcome[]): Refitted => ({
    corrections: reason ? [] : validated.corrections,
    gates,
    outcomes: [outcomeOf(PARTS[head], scores, reason), ...more],
  });
  if (head !== 'polarity' || noise) return result();

  const unchanged = { ...validated, withoutFold: validated.withoutFold.map(() => old), outOfFold: old };
  const [overOld, overNew] = [unchanged, validated].map((each) => refitGate(lesson, each, present.gateFor));
  if (Math.max(overNew.before, overNew.after) <= overOld.before) reason ??= 'the ensemble gains nothing';
  const { gate, ...ensemble } = reason ? overOld : overNew;
  // The old gate was fitted to the old head. Over that, a new one must gain more than a few lucky rows give.
  const margin = reason ? Math.max(LEAST_GAIN, 0.5 / Math.sqrt(examples.length)) : 0;
  const isBetter = ensemble.after - ensemble.before > margin;
  const [{ language, subjects }] = variants;
  return result(
    isBetter ? [{ language, subjects, gate }] : [],
    outcomeOf('gate', { ...UNSCORED, ...ensemble }, isBetter ? undefined : NO_GAIN),
  );
}

function outcomeOf(
  part: Outcome['part'],
  scores: Pick<Outcome, keyof typeof UNSCORED>,
  reason?: string,
): Outcome {
  return { part, ...scores, adapted: reason === undefined, reason: reason ?? null };
}
