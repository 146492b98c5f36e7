import { HustingsError } from '../errors.ts';
import { groupBy } from '../stats/group.ts';
import { seededRandom } from '../stats/random.ts';
import { argmax } from '../stats/vectors.ts';

/** Row numbers, ascending. */
export interface Fold {
  train: number[];
  test: number[];
}

/** Each fold tests an even share of every label. As many folds as rows is leave-one-out. */
export function stratifiedFolds(labels: readonly unknown[], count: number, seed = 1): Fold[] {
  requireEnough(labels.length, count, 'rows');
  const rows = shuffle([...labels.keys()], seededRandom(seed));
  const homes: number[] = Array(labels.length);
  const byLabel = [...groupBy(rows, (row) => labels[row]).values()].flat();
  for (const [turn, row] of byLabel.entries()) homes[row] = turn % count;
  return foldsOf(homes, count);
}

/** Rows of one group stay together, in folds of about equal size. */
export function groupFolds(groups: readonly unknown[], count: number, seed = 1): Fold[] {
  const members = shuffle([...groupBy(groups.keys(), (row) => groups[row]).values()], seededRandom(seed));
  requireEnough(members.length, count, 'groups of rows');
  const homes: number[] = Array(groups.length);
  const room: number[] = Array(count).fill(groups.length);
  for (const rows of members.sort((a, b) => b.length - a.length)) {
    const home = argmax(room);
    room[home] -= rows.length;
    for (const row of rows) homes[row] = home;
  }
  return foldsOf(homes, count);
}

/** Each row's result from the fold that tests it. `run` gives results in the order of `test`. */
export function outOfFold<Result>(
  folds: readonly Fold[],
  run: (fold: Fold, index: number) => Result[],
): Result[] {
  const results: Result[] = Array(folds[0].train.length + folds[0].test.length);
  for (const [index, fold] of folds.entries()) {
    for (const [at, result] of run(fold, index).entries()) results[fold.test[at]] = result;
  }
  return results;
}

export function pick<Item>(items: readonly Item[], rows: readonly number[]): Item[] {
  return rows.map((row) => items[row]);
}

/** In place. */
export function shuffle<List extends unknown[] | Uint32Array>(items: List, random: () => number): List {
  for (let last = items.length - 1; last > 0; last--) {
    const other = Math.floor(random() * (last + 1));
    const item = items[last];
    items[last] = items[other];
    items[other] = item;
  }
  return items;
}

function foldsOf(homes: readonly number[], count: number): Fold[] {
  const rows = [...homes.keys()];
  return Array.from({ length: count }, (_, fold) => ({
    train: rows.filter((row) => homes[row] !== fold),
    test: rows.filter((row) => homes[row] === fold),
  }));
}

function requireEnough(found: number, count: number, units: string): void {
  if (!Number.isInteger(count) || count < 2) {
    throw new HustingsError('invalid_option', `Cross-validation needs 2 folds or more, not ${count}.`);
  }
  if (found < count) {
    throw new HustingsError(
      'too_little_data',
      `${count} folds need ${count} ${units} or more; found ${found}.`,
    );
  }
}
