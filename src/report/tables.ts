import type { OutputRow } from '../documents/results.ts';
import { FRAMES, POLARITIES } from '../labels.ts';
import type { Group } from '../results/counted.ts';
import { round } from '../stats/vectors.ts';
import type { CorrectedCell, GroupDifference } from '../validation/correct.ts';
import { MEASURES, type Measure } from '../validation/figures.ts';
import { TABLE_NAMES, type TableName } from './table-names.ts';
import { hasFewDocuments, hasFewMentions } from './thin.ts';
import {
  type Estimate,
  type Figures,
  type GroupReport,
  type Report,
  type Slice,
  SOURCES,
  type Target,
} from './types.ts';
import { WORDS } from './words.ts';

export interface ReportTable {
  name: TableName;
  columns: string[];
  rows: OutputRow[];
}

/** The report as tidy data. A table without rows is left out. */
export function reportTables(report: Report, names: readonly TableName[] = TABLE_NAMES): ReportTable[] {
  const order = new Map(report.targets.map((target, at) => [target, at]));
  const inOrder = <Value>(map: Map<Target, Value>): Array<[Target, Value]> =>
    [...map].sort(([a], [b]) => (order.get(a) ?? 0) - (order.get(b) ?? 0));
  const byGroup = (rowsOf: (group: GroupReport) => OutputRow[]): OutputRow[] =>
    report.groups.flatMap((group) =>
      rowsOf(group).map((row) => ({ ...groupCells(report.by, group.values), ...row })),
    );
  const cells = (slice: Slice, head: (target: Target) => OutputRow | false): OutputRow[] =>
    inOrder(slice.cells).flatMap(([target, cell]) => {
      const first = head(target);
      if (!first) return [];
      return (['all', ...FRAMES] as const).flatMap((frame) =>
        cell[frame] ? { ...first, frame, ...figureCells(cell[frame], slice) } : [],
      );
    });

  const makers: Record<TableName, () => OutputRow[]> = {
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
        [...trend].flatMap(([period, slice]) =>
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
    const rows = makers[name]();
    return rows.length > 0 ? { name, columns: Object.keys(rows[0]), rows } : [];
  });
}

/** Every column of any table. A grouping column of such a name gets `input_` before it, in all the tables alike. */
const TAKEN = new RegExp(
  `^(?:${[
    'table|aspect|actor|side|name|kind|frame|period|cause|message|note|rowId|page|text|label|resampled',
    'measure|first|second|all_groups|documents|(?:few|coded|documents)_\\w+|document_share\\w*',
    '(?:sentences?|mentions|positive|neutral|negative|net|raw|coders|corrected)(?:_\\w+)?',
  ].join('|')})$`,
);

function groupCells(by: readonly string[], values: Group | null): OutputRow {
  return Object.fromEntries(
    by.map((column, at) => [TAKEN.test(column) ? `input_${column}` : column, values?.[at] ?? null]),
  );
}

function coverageCells({ coverage, trend, ...group }: GroupReport, { period }: Report): OutputRow {
  return {
    documents: coverage.documents,
    documents_unread: coverage.unread,
    documents_partly_read: coverage.partlyRead,
    documents_counted: group.documents,
    ...(period && { documents_undated: trend.get(null)?.documents ?? 0 }),
    sentences: coverage.sentences,
    sentences_copies: coverage.copies,
    sentences_forwarded: coverage.forwarded,
    sentences_failed: coverage.failed,
    sentences_counted: group.sentences,
    sentences_absent: coverage.absent,
    mentions_quoted: coverage.quoted,
    mentions_ambiguous: coverage.ambiguous,
    actor: group.actor?.id ?? null,
    resampled: group.resampled,
  };
}

function figureCells(figures: Figures, slice: Slice): OutputRow {
  const { sentences, documents, mentions, counts, tone } = figures;
  return Object.assign(
    {
      sentences,
      sentences_counted: slice.sentences,
      ...estimateCells('sentence_share', figures.sentenceShare),
    },
    {
      documents,
      documents_counted: slice.documents,
      ...estimateCells('document_share', figures.documentShare),
    },
    { mentions, mentions_doubtful: figures.doubtful, ...counts },
    ...POLARITIES.map((label) => estimateCells(`${label}_share`, tone?.[label])),
    estimateCells('net_tone', tone?.net),
    {
      few_documents: hasFewDocuments(figures),
      few_mentions: hasFewMentions(figures),
      resampled: slice.resampled,
    },
  );
}

function sourceCells(cell: CorrectedCell | GroupDifference, measure: Measure): OutputRow {
  const sources = SOURCES.map((source) => estimateCells(source, cell[source]?.[measure]));
  return Object.assign({ aspect: cell.aspect, measure }, ...sources);
}

function estimateCells(name: string, estimate?: Estimate | null): OutputRow {
  const [value, low, high] = (['value', 'low', 'high'] as const).map((part) =>
    estimate ? round(estimate[part], 6) : null,
  );
  return { [name]: value, [`${name}_low`]: low, [`${name}_high`]: high };
}
