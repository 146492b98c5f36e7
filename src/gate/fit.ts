import LogisticRegression from 'ml-logistic-regression';
import { Matrix } from 'ml-matrix';
import { POLARITIES, type Polarity } from '../labels.ts';
import { groupBy } from '../stats/group.ts';
import { argmax, round, sum } from '../stats/vectors.ts';
import { type Dispute, Gate, type GateFile, type GateKind, signalsOf } from './gate.ts';

/** A pair that neither method learned from, with its true label. */
export type HeldOut = Dispute & { label: Polarity };

/** The library has no regularisation, so training stops early, and rare signals are left out. */
const STEPS = 150;
const LEAST_SHARE = 0.2;
/** The ceiling gives up this share of the pairs on which the rules would be chosen, to skip most parses. */
const FORGONE = 0.05;

const networkLabel = ({ polarity }: Dispute): Polarity => POLARITIES[argmax(polarity)];
const isDisputed = (row: Dispute): boolean => networkLabel(row) !== row.judgement.polarity;

/**
 * The paper's gate learns on all pairs whether the network is right. The informed one learns only where
 * its choice matters: where exactly one of the methods is.
 */
export function fitWeights(kind: GateKind, heldOut: readonly HeldOut[]): GateFile['weights'] {
  const matters = (row: HeldOut): boolean =>
    isDisputed(row) && [networkLabel(row), row.judgement.polarity].includes(row.label);
  const rows = kind === 'paper' ? heldOut : heldOut.filter(matters);
  const signals = rows.map((row) => new Map(signalsOf(kind, row)));
  const uses = groupBy(
    signals.flatMap((row) => [...row.keys()]),
    (name) => name,
  );
  const names = [...uses].flatMap(([name, each]) =>
    name !== 'bias' && each.length >= LEAST_SHARE * rows.length ? name : [],
  );

  const raw = new Matrix(signals.map((row) => names.map((name) => row.get(name) ?? 0)));
  const means = raw.mean('column');
  // A yes-or-no signal keeps its own scale, so that a rare one learns slowly.
  const scales = raw
    .standardDeviation('column')
    .map((deviation, at) => (raw.getColumn(at).every((x) => x === 0 || x === 1) ? 1 : deviation || 1));
  const standard = raw.clone().subRowVector(means).divRowVector(scales).addColumn(Array(rows.length).fill(1));
  // The library sums the gradient over rows. Correlated signals, as the last layer's are, need smaller steps.
  const regression = new LogisticRegression({
    numSteps: STEPS,
    learningRate: Math.min(1, 30 / names.length) / rows.length,
  });
  regression.train(standard, Matrix.columnVector(rows.map((row) => Number(networkLabel(row) === row.label))));

  const fitted = regression.classifiers[0].weights.to1DArray();
  const weights = names.map((_, at) => fitted[at] / scales[at]);
  const bias = fitted[names.length] - sum(weights.map((weight, at) => weight * means[at]));
  return Object.fromEntries(
    [['bias', bias] as const, ...names.map((name, at) => [name, weights[at]] as const)].map(
      ([name, weight]) => [name, round(weight, 6)],
    ),
  );
}

/** Completes a gate with its ceiling, and with the held-out counts that give the rules' probabilities. */
export function completeGate(
  core: Pick<GateFile, 'kind' | 'weights' | 'threshold'>,
  heldOut: readonly HeldOut[],
): GateFile {
  const alone = outcomesOf(heldOut);
  const open = new Gate({ ...core, ceiling: 1, outcomes: { alone, chosen: alone } });
  const chosen = heldOut.filter((row) => isDisputed(row) && open.trust(row) < core.threshold);
  const confidences = chosen.map(({ polarity }) => Math.max(...polarity)).sort((a, b) => b - a);
  const ceiling = round(confidences[Math.floor(FORGONE * confidences.length)] ?? 0, 2);
  return { ...core, ceiling, outcomes: { alone, chosen: outcomesOf(chosen) } };
}

/** The shares of the true labels for each answer of the rules. None is put above the answer itself. */
function outcomesOf(rows: readonly HeldOut[]): Record<Polarity, number[]> {
  const sharesFor = (answer: Polarity): number[] => {
    const given = rows.filter(({ judgement }) => judgement.polarity === answer);
    const counts = POLARITIES.map((label) => 1 + given.filter((row) => row.label === label).length);
    const lifted = counts.with(POLARITIES.indexOf(answer), Math.max(...counts) + 1);
    return lifted.map((count) => round(count / sum(lifted)));
  };
  return { positive: sharesFor('positive'), neutral: sharesFor('neutral'), negative: sharesFor('negative') };
}
