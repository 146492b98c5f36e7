import { HustingsError } from '../errors.ts';
import { LABELS } from '../labels.ts';
import type { Group } from '../results/counted.ts';
import { GAP } from '../stats/agreement.ts';
import { groupBy } from '../stats/group.ts';
import { answersOf, notesOn } from './answers.ts';
import { type Coefficient, coefficientsOf } from './coefficients.ts';
import type { DrawnPair } from './design.ts';
import { labelOf } from './labels.ts';
import { SampledResults } from './redraw.ts';
import { type ScaleOptions, scaleOf } from './scale.ts';
import { readSheets, refuseSheet, type Sheet, type SheetRow, someOf, writtenIn } from './sheets.ts';

export interface AgreementOptions extends ScaleOptions {
  /** The columns of labels, if they are not to be worked out. */
  coders?: readonly string[];
  /** The result file that `sample` drew the sheets from. Adds our agreement with the coders. */
  results?: string;
  /** With `results`, adds the figures of each group by these columns. By default, those of the sample. */
  by?: readonly string[];
}

export interface AgreementRow extends Coefficient {
  /** `model` is the mean of our agreement with each coder. */
  between: 'coders' | 'model';
  /** Null for all the rows. */
  group: Group | null;
}

/** A row on which the coders differ. */
export interface Dispute extends Pick<SheetRow, 'id' | 'text' | 'aspect'> {
  /** In the order of the coders, with null for a gap. */
  labels: Array<string | null>;
}

export interface Agreement {
  coders: string[];
  categories: string[];
  measures: AgreementRow[];
  disputed: Dispute[];
  /** What the user should be told of the sheets, such as missing rows. */
  notes: string[];
}

/** A row, and what each coder wrote in it. */
type Joined = SheetRow & { cells: Array<string | undefined> };

/** Agreement between coders, from one sheet a coder or one column a coder, in any categories or numbers. */
export async function measureAgreement(
  paths: readonly string[],
  options: AgreementOptions = {},
): Promise<Agreement> {
  if (options.by && !options.results)
    throw new HustingsError(
      'invalid_option',
      'The groups of --by are in the results: give those with --results.',
    );
  const sheets = await readSheets(paths, options.coders);
  const coders = [...new Set(sheets.flatMap((sheet) => sheet.coders.map(({ name }) => name)))];
  if (coders.length < 2 && !options.results)
    refuseSheet(
      paths[0],
      'there is only one coder. Give another sheet, name two columns with --coders, or compare with our verdicts by --results.',
    );
  const verdicts =
    options.results === undefined ? undefined : await verdictsOf(sheets, options.results, options.by);
  const rows = join(sheets, coders);
  const written = rows.flatMap(({ cells }) => cells.flatMap((cell) => cell ?? []));
  if (options.coders === undefined) refuseStrangers(rows, coders, paths);
  if (!options.order && rows.some(({ stamp }) => stamp)) refuseSlips(written, paths);
  const scale = scaleOf(verdicts ? [...written, ...LABELS] : written, options);
  const panel = coders.map((_, at) => at);

  const items = rows.map((row) => {
    const { sentence, aspect } = verdicts?.pairs.get(row.id) ?? {};
    const ours = sentence && (sentence.found.get(aspect as string) ?? 'absent');
    const groups = verdicts?.groups.get(sentence?.key as string) ?? [];
    return { row, groups, pattern: [...row.cells, ours].map(scale.codeOf), cluster: row.text ?? row };
  });
  const members = items.flatMap((item) => item.groups.map((group) => ({ ...item, group })));
  const parts = [
    [null, items] as const,
    ...[...groupBy(members, ({ group }) => group)].sort(([a], [b]) => `${a}`.localeCompare(`${b}`, 'en')),
  ];
  const sides = [
    ...(coders.length > 1 ? [{ between: 'coders' as const, panels: [panel] }] : []),
    ...(verdicts
      ? [{ between: 'model' as const, panels: panel.map((coder) => [coder, coders.length]) }]
      : []),
  ];
  const measures = parts.flatMap(([group, own]) =>
    sides.flatMap(({ between, panels }) =>
      coefficientsOf(own, panels, scale).map((row) => ({ ...row, between, group })),
    ),
  );
  const disputed = items.flatMap(({ row: { id, text, aspect }, pattern }) => {
    const codes = pattern.slice(0, -1);
    const labels = codes.map((code) => scale.categories[code] ?? null);
    return new Set(codes.filter((code) => code !== GAP)).size > 1 ? { id, text, aspect, labels } : [];
  });
  const gaps = coders.flatMap((coder, at) => {
    const ids = rows.filter(({ cells }) => cells[at] === undefined).map(({ id }) => id);
    return ids.length > 0
      ? `${coder} has no label for ${ids.length} of ${rows.length} rows: ${someOf(ids)}.`
      : [];
  });
  return { coders, categories: scale.categories, measures, disputed, notes: verdicts?.notes ?? gaps };
}

/** In an order that does not depend on the sheets', so that sorting one does not move an interval. */
function join(sheets: readonly Sheet[], coders: readonly string[]): Joined[] {
  const joined = new Map<string, Joined>();
  for (const sheet of sheets) {
    for (const row of sheet.rows) {
      const { cells } = joined.get(row.key) ?? { cells: coders.map((): string | undefined => undefined) };
      for (const { name, column } of sheet.coders) {
        const [at, cell] = [coders.indexOf(name), writtenIn(row, column)];
        if (cell && cells[at] && cell !== cells[at])
          refuseSheet(sheet.path, `${name} has two different labels for the row "${row.id}".`);
        cells[at] ??= cell;
      }
      if (!joined.has(row.key)) joined.set(row.key, { ...row, cells });
    }
  }
  const collator = new Intl.Collator('en', { numeric: true });
  return [...joined.values()].sort((a, b) => collator.compare(a.key, b.key));
}

/** A column such as `party` would pass for a coder, and pull every coefficient down. */
function refuseStrangers(rows: readonly Joined[], coders: readonly string[], paths: readonly string[]): void {
  if (paths.length >= coders.length || coders.length < 3) return;
  const used = coders.map(
    (_, at) => new Set(rows.flatMap(({ cells }) => labelOf(cells[at]) ?? cells[at]?.toLowerCase() ?? [])),
  );
  const sharedBy = (own: Set<string>): number =>
    [...own].filter((value) => used.some((other) => other !== own && other.has(value))).length;
  const stranger = coders.find((_, at) => sharedBy(used[at]) < used[at].size / 2);
  if (stranger)
    refuseSheet(
      paths.join(', '),
      `the column "${stranger}" holds other values than the rest. Name the coders’ columns with --coders.`,
    );
}

/** Among our labels on a sheet from `sample`, another word is a slip of the hand and no category. */
function refuseSlips(written: readonly string[], paths: readonly string[]): void {
  const slips = written.filter((cell) => !labelOf(cell) && cell.toLowerCase() !== 'both');
  if (slips.length > 0 && written.filter((cell) => labelOf(cell) && cell !== '0').length > written.length / 2)
    refuseSheet(
      paths.join(', '),
      `cannot read ${someOf([...new Set(slips)])}. Write positive, neutral, negative or absent, or list your own categories with --order.`,
    );
}

/** The drawn pairs by id, and the groups that each sentence counts in. */
async function verdictsOf(
  sheets: readonly Sheet[],
  results: string,
  by?: readonly string[],
): Promise<{ pairs: Map<string, DrawnPair>; groups: Map<string, Group[]>; notes: string[] }> {
  const source = new SampledResults(results);
  const [pairs, notes] = [new Map<string, DrawnPair>(), [] as string[]];
  let columns = by;
  for (const sheet of sheets) {
    const design = await source.designOf(sheet);
    notes.push(...notesOn(answersOf({ ...sheet, others: [] }, design).account));
    for (const pair of design.drawn) pairs.set(pair.id, pair);
    columns ??= design.plan.by;
  }
  const sentences = columns?.length ? await source.sentencesBy(columns) : [];
  const groups = [...groupBy(sentences, ({ key }) => key)].map(
    ([key, own]) => [key, own.map(({ group }) => group)] as const,
  );
  return { pairs, groups: new Map(groups), notes };
}
