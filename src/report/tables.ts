import type { OutputRow } from '../documents/results.ts';
import { FRAMES } from '../labels.ts';
import { MEASURES } from '../validation/figures.ts';
import { coverageCells, figureCells, groupCells, sourceCells } from './columns.ts';
import { TABLE_NAMES, type TableName } from './table-names.ts';
import type { GroupReport, Report, Slice, Target } from './types.ts';
import { WORDS } from './words.ts';

export interface ReportTable {
  name: TableName;
  columns: string[];
  /** Made as they are read: the trends of many groups run to millions. */
  rows: Iterable<OutputRow>;
}

/** The report as tidy data. A table without rows is left out. */
export function reportTables(report: Report, names: readonly TableName[] = TABLE_NAMES): ReportTable[] {
  const order = new Map(report.targets.map((target, at) => [target, at]));
  const inOrder = <Value>(map: Map<Target, Value>): Array<[Target, Value]> =>
    [...map].sort(([a], [b]) => (order.get(a) ?? 0) - (order.get(b) ?? 0));
  function* byGroup(rowsOf: (group: GroupReport) => OutputRow[]): Generator<OutputRow> {
    for (const group of report.groups) {
      const first = groupCells(report.by, group.values);
      for (const row of rowsOf(group)) yield { ...first, ...row };
    }
  }
  const cells = (slice: Slice, head: (target: Target) => OutputRow | false): OutputRow[] =>
    inOrder(slice.cells).flatMap(([target, cell]) => {
      const first = head(target);
      if (!first) return [];
      return (['all', ...FRAMES] as const).flatMap((frame) =>
        cell[frame] ? { ...first, frame, ...figureCells(cell[frame], slice) } : [],
      );
    });

  const makers: Record<TableName, () => Iterable<OutputRow>> = {
    coverage: () => byGroup((group) => [coverageCells(group, report)]),
    unread: () => [
      ...byGroup(({ faults }) =>
        faults.map(({ document, code, message, sentences }) => ({
          document,
          cause: code,
          message,
          sentences,
        })),
      ),
      ...report.ignored.map(({ name, reason }) => ({
        document: name,
        cause: 'ignored',
        message: reason,
        sentences: 0,
      })),
    ],
    aspects: () =>
      byGroup((group) => cells(group, ({ kind, id, name }) => kind === 'aspect' && { aspect: id, name })),
    actors: () =>
      byGroup((group) =>
        cells(
          group,
          (target) =>
            target.kind === 'actor' && {
              actor: target.id,
              name: target.name,
              side: group.relations.get(target),
            },
        ),
      ),
    sides: () => byGroup((group) => cells(group, ({ kind, id }) => kind === 'side' && { side: id })),
    trends: () =>
      byGroup(({ trend }) =>
        [...trend()].flatMap(([period, slice]) =>
          cells(slice, ({ kind, id, name }) => ({ period, kind, aspect: id, name })),
        ),
      ),
    sentences: () =>
      byGroup(({ examples }) =>
        inOrder(examples).flatMap(([{ kind }, drawn]) =>
          kind === 'side' ? [] : drawn.map((example) => ({ kind, ...example })),
        ),
      ),
    corrected: () =>
      (report.coded?.cells ?? []).flatMap((cell) =>
        MEASURES.map((measure) => ({
          ...groupCells(report.by, cell.group),
          all_groups: cell.group === null,
          ...sourceCells(cell, measure),
          coded_rows: cell.codedRows,
          coded_mentions: cell.codedMentions,
          note: cell.corrected?.[measure]
            ? null
            : WORDS[report.language].coded.reasons[cell.reason ?? 'few_misses'],
        })),
      ),
    differences: () =>
      (report.coded?.differences ?? []).flatMap((gap) =>
        MEASURES.map((measure) => ({
          first: gap.groupNames[0],
          second: gap.groupNames[1],
          ...sourceCells(gap, measure),
        })),
      ),
    methods: () => [{ note: report.methods }],
    notes: () => [...report.warnings, ...report.notes].map((note) => ({ note })),
  };
  return names.flatMap((name) => {
    const [first] = makers[name]();
    const rows = { [Symbol.iterator]: () => makers[name]()[Symbol.iterator]() };
    return first ? { name, columns: Object.keys(first), rows } : [];
  });
}
