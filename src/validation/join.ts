import { groupBy } from '../stats/group.ts';
import { labelOf } from './labels.ts';
import { refuseSheet, type Sheet, type SheetRow, someOf, writtenIn } from './sheets.ts';

/** A row, and what each coder wrote in it. */
type Joined = SheetRow & { cells: Array<string | undefined> };

/** Gives what is the same for one row in all the sheets: its id or else its text, and its aspect if those repeat. */
function matcherOf(sheets: readonly Sheet[]): (row: SheetRow, at: number) => string {
  const haveIds = sheets.every(({ rows }) => rows.every(({ hasId }) => hasId));
  // Excel saves 007 as 7, and pandas as 7.0.
  const nameOf = ({ id, text }: SheetRow): string | undefined =>
    haveIds ? id.replace(/^0*(\d+)(?:\.0)?$/, '$1') : text;
  if (sheets.length === 1) return (row, at) => (row.stamp ? row.id : String(at));
  for (const { path, rows } of sheets) {
    const nameless = rows.find((row) => nameOf(row) === undefined);
    if (nameless)
      refuseSheet(
        path,
        `row ${nameless.id} has no text. To be matched, all the rows of all the sheets need an id, or all a text.`,
      );
  }
  const doRepeat = sheets.some(({ rows }) => groupBy(rows, nameOf).size < rows.length);
  return (row) => JSON.stringify([nameOf(row), doRepeat && row.aspect]);
}

/** In an order that does not depend on the sheets', so that sorting one does not move an interval. */
export function join(sheets: readonly Sheet[], coders: readonly string[]): Joined[] {
  const [joined, texts, keyOf] = [
    new Map<string, Joined>(),
    new Set<string | undefined>(),
    matcherOf(sheets),
  ];
  for (const { path, rows, coders: own } of sheets) {
    for (const [number, row] of rows.entries()) {
      const key = keyOf(row, number);
      const first = joined.get(key) ?? { ...row, cells: coders.map(() => undefined) };
      if (row.text && first.text && row.text !== first.text && texts.has(row.text))
        refuseSheet(
          path,
          `the id "${row.id}" stands beside another row's text. Were some columns sorted without the rest?`,
        );
      for (const { name, column } of own) {
        const [at, cell] = [coders.indexOf(name), writtenIn(row, column)];
        if (cell && cell !== (first.cells[at] ?? cell))
          refuseSheet(path, `${name} has two different labels for the row "${row.id}".`);
        first.cells[at] ??= cell;
      }
      joined.set(key, first);
      texts.add(first.text);
    }
  }
  const collator = new Intl.Collator('en', { numeric: true });
  return [...joined].sort(([a], [b]) => collator.compare(a, b)).map(([, row]) => row);
}

/** A column such as `party` would pass for a coder, and pull every coefficient down. */
export function refuseStrangers(
  rows: readonly Joined[],
  coders: readonly string[],
  paths: readonly string[],
): void {
  if (paths.length >= coders.length) return;
  const used = coders.map(
    (_, at) => new Set(rows.flatMap(({ cells }) => labelOf(cells[at]) ?? cells[at]?.toLowerCase() ?? [])),
  );
  const sharedBy = (own: Set<string>): number =>
    [...own].filter((value) => used.some((other) => other !== own && other.has(value))).length;
  const stranger = coders.find((_, at) => sharedBy(used[at]) < (coders.length > 2 ? used[at].size / 2 : 1));
  if (stranger)
    refuseSheet(
      paths.join(', '),
      `the column "${stranger}" holds other values than the rest. Name the coders’ columns with --coders.`,
    );
}

/** Among our labels on a sheet from `sample`, another word is a slip of the hand and no category. */
export function refuseSlips(written: readonly string[], paths: readonly string[]): void {
  const slips = written.filter((cell) => !labelOf(cell) && cell.toLowerCase() !== 'both');
  if (slips.length > 0 && written.filter((cell) => labelOf(cell) && cell !== '0').length > written.length / 2)
    refuseSheet(
      paths.join(', '),
      `cannot read ${someOf([...new Set(slips)])}. Write positive, neutral, negative or absent, or list your own categories with --order.`,
    );
}
