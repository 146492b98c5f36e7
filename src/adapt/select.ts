import { groupBy } from '../stats/group.ts';
import { sum } from '../stats/vectors.ts';
import type { Seen } from './observe.ts';
import { trainingKeyOf } from './trained-on.ts';
import type { Omission } from './types.ts';

/** With fewer documents than this, folds are of sentences. */
const LEAST_DOCUMENTS = 10;

/** A pair to learn from. */
export interface Row extends Seen {
  /** The `trainingKeyOf` its text. */
  key: string;
  weight: number;
}

/** Each pair once, with the label that most of its coders gave, unless the model has learned from its text. */
export function select(
  seen: readonly Seen[],
  learned: ReadonlySet<string>,
  omit: (why: Omission, count?: number) => void,
): Row[] {
  const weights = seen.flatMap(({ coded }) => coded.weight ?? []);
  const usual = sum(weights) / weights.length || 1;
  const rows = seen.map((row) => ({
    ...row,
    key: trainingKeyOf(row.coded.text),
    weight: row.coded.weight ?? usual,
  }));
  // All names are one subject, so they are told apart by how they were typed.
  const pairs = groupBy(rows, ({ key, kind, subjects, coded }) =>
    JSON.stringify([key, kind === 'names' ? coded.aspect : subjects[0], coded.span]),
  );
  return [...pairs.values()].flatMap((codings) => {
    const votes = [...groupBy(codings, ({ coded }) => coded.label).values()];
    const [most, next] = votes.sort((a, b) => b.length - a.length);
    if (learned.has(most[0].key)) omit('already learned', codings.length);
    else if (most.length === next?.length) omit('tie', codings.length);
    else {
      omit('repeat', codings.length - 1);
      return most.find(({ coded }) => coded.frame) ?? most[0];
    }
    return [];
  });
}

/** For each row, what it shares with those that must be in its fold: its document, or else its text. */
export function clustersOf(rows: readonly Row[]): string[] {
  // A text that several documents repeat goes with one of them.
  const homes = new Map(rows.map(({ key, coded }) => [key, coded.document || key]));
  const isByDocument = new Set(homes.values()).size >= LEAST_DOCUMENTS;
  return rows.map(({ key }) => (isByDocument && homes.get(key)) || key);
}
