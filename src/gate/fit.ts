import { POLARITIES, type Polarity } from '../labels.ts';
import { fitLogistic } from '../learn/logistic.ts';
import { denseOf } from '../learn/sparse.ts';
import { groupBy } from '../stats/group.ts';
import { argmax, round, sum } from '../stats/vectors.ts';
import { type Dispute, Gate, type GateFile, type GateKind, signalsOf } from './gate.ts';

/** A pair that neither method learned from, with its true label. */
export type HeldOut = Dispute & { label: Polarity };

/** Rarer signals are left out. */
const LEAST_SHARE = 0.2;
/** The ceiling gives up this share of the pairs on which the rules would be chosen, to skip most parses. */
const FORGONE = 0.05;

const networkLabel = ({ polarity }: Dispute): Polarity => POLARITIES[argmax(polarity)];
const isDisputed = (row: Dispute): boolean => networkLabel(row) !== row.judgement.polarity;

/**
 * The paper's gate learns on all pairs whether the network is right. The informed one learns only where
 * its choice matters: where exactly one of the methods is. Given a `prior` gate, the weights shrink towards its own.
 */
export function fitWeights(kind: GateKind, heldOut: readonly HeldOut[], prior?: Gate): GateFile['weights'] {
  const matters = (row: HeldOut): boolean =>
    isDisputed(row) && [networkLabel(row), row.judgement.polarity].includes(row.label);
  const rows = kind === 'paper' ? heldOut : heldOut.filter(matters);
  if (rows.length === 0) return prior?.file.weights ?? {};
  const signals = rows.map((row) => new Map(signalsOf(kind, row)));
  const uses = groupBy(
    signals.flatMap((row) => [...row.keys()]),
    (name) => name,
  );
  const names = [...uses].flatMap(([name, each]) =>
    name !== 'bias' && each.length >= LEAST_SHARE * rows.length ? name : [],
  );

  const values = signals.map((row) => names.map((name) => row.get(name) ?? 0));
  // The more signals there are, the less each may weigh, whatever its scale.
  const penalty = names.map((_, at) => names.length * (varianceOf(values.map((row) => row[at])) || 1));
  const { weights, biases } = fitLogistic(
    denseOf(values),
    rows.map((row) => Number(networkLabel(row) === row.label)),
    { penalty, biasPenalty: prior ? 1 : 0, offsets: rows.map((row) => [0, prior?.logOdds(row) ?? 0]) },
  );
  const changes = [biases[1] - biases[0], ...names.map((_, at) => weights[1][at] - weights[0][at])];
  const fitted = new Map(Object.entries(prior?.file.weights ?? {}));
  for (const [at, name] of ['bias', ...names].entries())
    fitted.set(name, round((fitted.get(name) ?? 0) + changes[at], 6));
  return Object.fromEntries(fitted);
}

function varianceOf(values: readonly number[]): number {
  const mean = sum(values) / values.length;
  return sum(values.map((value) => (value - mean) ** 2)) / values.length;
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
