import { HustingsError } from '../errors.ts';
import { LABELS } from '../labels.ts';
import type { Group } from '../results/counted.ts';
import { GAP } from '../stats/agreement.ts';
import { groupBy } from '../stats/group.ts';
import { type Coefficient, coefficientsOf } from './coefficients.ts';
import { join, refuseSlips, refuseStrangers } from './join.ts';
import { type ScaleOptions, scaleOf } from './scale.ts';
import { readSheets, refuseSheet, type SheetRow, someOf } from './sheets.ts';
import { verdictsOf } from './verdicts.ts';

export interface AgreementOptions extends ScaleOptions {
  /** The columns of labels, if they are not to be worked out. */
  coders?: readonly string[];
  /** The result file that the sheets' sentences come from. Adds our agreement with the coders. */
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
    const { ours, groups = [] } = verdicts?.of(row) ?? {};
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
    const ids = items.filter(({ pattern }) => pattern[at] === GAP).map(({ row }) => row.id);
    return ids.length > 0
      ? `${coder} has no label for ${ids.length} of ${rows.length} rows: ${someOf(ids)}.`
      : [];
  });
  return {
    coders,
    categories: scale.categories,
    measures,
    disputed,
    notes: verdicts?.notes.length ? verdicts.notes : gaps,
  };
}
