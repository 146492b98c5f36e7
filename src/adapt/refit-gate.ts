import { completeGate, fitWeights, type HeldOut } from '../gate/fit.ts';
import { Gate, type GateFile } from '../gate/gate.ts';
import { POLARITIES } from '../labels.ts';
import { argmax, round } from '../stats/vectors.ts';
import type { Predictions, Validated } from './cross-validate.ts';
import type { Example, Lesson } from './lessons.ts';
import type { Scope } from './scope.ts';
import { f1Of } from './scores.ts';

/** The ensemble's macro-F1, given the network's probabilities and the gate for each example. */
function ensembleScore(lesson: Lesson, polarities: Predictions, gateOf: (at: number) => Gate): number {
  const guesses = lesson.examples.map((example, at) => {
    const { judgement } = example.row;
    if (!judgement) return argmax(polarities[at]);
    const dispute = { ...example.row, judgement, polarity: polarities[at] };
    return POLARITIES.indexOf(judgement.isBinding ? judgement.polarity : gateOf(at).labelOf(dispute));
  });
  return round(f1Of(lesson, guesses));
}

/** A gate that is fitted on the network's out-of-fold predictions, with the present gate's score and its own on unseen folds. */
export function refitGate(
  lesson: Lesson,
  { homes, withoutFold, outOfFold }: Omit<Validated, 'corrections'>,
  present: (scope: Scope) => Gate,
): { gate: GateFile; before: number; after: number } {
  const prior = present(lesson.examples[0].row);
  const fitOn = (polarities: Predictions, leftOut?: number): GateFile => {
    const heldOut = lesson.examples.flatMap((example, at) =>
      homes[at] === leftOut ? [] : heldOutOf(example, polarities[at]),
    );
    const { kind, threshold } = prior.file;
    return completeGate({ kind, threshold, weights: fitWeights(kind, heldOut, prior) }, heldOut);
  };
  const gates = withoutFold.map((polarities, fold) => new Gate(fitOn(polarities, fold)));
  const tested = homes.map((fold, at) => withoutFold[fold][at]);
  return {
    gate: fitOn(outOfFold),
    before: ensembleScore(lesson, tested, (at) => present(lesson.examples[at].row)),
    after: ensembleScore(lesson, tested, (at) => gates[homes[at]]),
  };
}

function heldOutOf({ row, answer }: Example, polarity: number[]): HeldOut[] {
  const { judgement } = row;
  return judgement && !judgement.isBinding
    ? [{ ...row, judgement, polarity, label: POLARITIES[answer] }]
    : [];
}
