import type { Analyzer } from '../analyzer/analyzer.ts';
import { failure } from '../analyzer/failure.ts';
import type { CallOptions } from '../analyzer/types.ts';
import { openTable } from '../documents/open-table.ts';
import { type ColumnOptions, pairColumns } from '../documents/pairs.ts';
import { beside, carriedNames } from '../documents/results.ts';
import type { Row, Table } from '../documents/table.ts';
import type { RunManifest } from '../results/manifest.ts';
import { classifyRows } from './classify-rows.ts';
import { type Meter, sizeOf } from './meter.ts';
import { type SaveOptions, saveRun } from './save.ts';
import type { Line, Work } from './work.ts';

/** Scores a table of pairs into a result file, and gives its manifest. A broken run resumes. */
export function classifyFile(
  analyzer: Analyzer,
  path: string,
  options: ColumnOptions & SaveOptions,
): Promise<RunManifest> {
  return saveRun(analyzer, pairWork(path, options), options);
}

/** The work of scoring a table's file, or one pair. */
export function pairWork(source: string | Row['values'], options: ColumnOptions & CallOptions): Work {
  const { textColumn, aspectColumn, aspect, ignoreSpans } = options;
  const file = typeof source === 'string' ? { path: source, name: source, bytes: sizeOf(source) } : undefined;
  const pair = typeof source === 'string' ? undefined : source;
  const added = pair || aspect === undefined ? {} : { aspect };

  async function* linesOf(
    analyzer: Analyzer,
    { rows, unread = [] }: Table,
    meter: Meter,
  ): AsyncGenerator<Line> {
    async function* counted(): AsyncGenerator<Row> {
      for await (const row of rows) {
        meter.read++;
        yield row;
      }
      for (const { message } of unread) yield { values: {}, ...failure('invalid_file', message) };
    }
    for await (const { row, pair, result } of classifyRows(analyzer, counted(), options)) {
      meter.done++;
      yield { row: beside(row.values, result, added), result, text: pair.text, aspect: pair.aspect, file };
    }
  }

  return {
    command: 'classify',
    files: file ? [file] : [],
    options: { textColumn, aspectColumn, aspect, ignoreSpans, ...pair },
    leading: Object.keys(added),
    trailing: {},
    async open(analyzer, meter) {
      const table: Table = file
        ? await openTable(file.path, pairColumns(options), meter.onBytes)
        : { columns: Object.keys(pair ?? {}), rows: [{ values: pair ?? {} }] };
      return {
        lines: linesOf(analyzer, table, meter),
        columns: table.columns && carriedNames(table.columns, added),
      };
    },
  };
}
