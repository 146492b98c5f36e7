import { completeGate, fitWeights, type HeldOut } from '../../src/gate/fit.ts';
import { Gate } from '../../src/gate/gate.ts';
import { type Fold, outOfFold, pick } from '../../src/learn/folds.ts';

const THRESHOLD = 0.5;

/**
 * Whether the paper's gate trusts the network on each pair. The rows hold out-of-fold answers, as a network is
 * nearly always right on what it learned from. Each fold's gate is fitted on the other folds' rows.
 */
export function trustOf(rows: readonly HeldOut[], folds: readonly Fold[]): boolean[] {
  return outOfFold(folds, ({ train, test }) => {
    const heldOut = pick(rows, train);
    const weights = fitWeights('paper', heldOut);
    const gate = new Gate(completeGate({ kind: 'paper', weights, threshold: THRESHOLD }, heldOut));
    return pick(rows, test).map((row) => gate.trust(row) >= THRESHOLD);
  });
}
