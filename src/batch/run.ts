import type { Analyzer } from '../analyzer/analyzer.ts';
import type { CallOptions } from '../analyzer/types.ts';
import { bytesToRead } from '../documents/document.ts';
import { flatten, type OutputRow, VERDICT_COLUMNS, VERDICT_TYPES } from '../documents/results.ts';
import type { Layout } from '../documents/write.ts';
import { allColumns } from '../documents/write-spool.ts';
import type { Journal } from './journal.ts';
import { Meter, type RunProgress } from './meter.ts';
import { Tally } from './tally.ts';
import type { Line, Work } from './work.ts';

export interface RunOptions extends CallOptions {
  /** Called after each row. */
  onProgress?: (progress: RunProgress) => void;
}

export interface Run {
  lines: AsyncIterable<Line>;
  layout: Layout;
  /** Whole once the `lines` have been read. */
  tally: Tally;
  /** All the columns of the rows read so far, as a flat format has them. */
  columns(): string[];
}

/** Starts the work. With a `journal`, what that remembers is not scored again. */
export async function startRun(
  analyzer: Analyzer,
  work: Work,
  options: RunOptions,
  journal?: Journal,
): Promise<Run> {
  const meter = new Meter(bytesToRead(work.files));
  const [tally, met] = [new Tally(), new Set<string>()];
  const clocked = analyzer.through(
    (submit) =>
      (...job) =>
        submit(...job).finally(() => meter.startClock()),
  );
  const opened = await work.open(
    journal ? clocked.through((submit) => journal.relay(submit)) : clocked,
    meter,
  );

  async function* lines(): AsyncGenerator<Line> {
    for await (const line of opened.lines) {
      tally.count(line.result, line.file);
      if (!opened.columns) for (const column of Object.keys(line.row)) met.add(column);
      meter.rows = tally.rows;
      options.onProgress?.(meter.progress);
      yield line;
    }
  }
  const explains = options.explain ?? analyzer.defaults.explain;
  const columns = [
    ...(opened.columns ?? []),
    ...work.leading,
    ...VERDICT_COLUMNS,
    ...Object.keys(work.trailing),
    ...(explains ? ['explanation'] : []),
  ];
  const layout = { columns, isOpen: !opened.columns, types: { ...VERDICT_TYPES, ...work.trailing } };
  const flatColumns = (): string[] => allColumns(layout, met).filter((column) => column !== 'probabilities');
  return { lines: lines(), layout, tally, columns: flatColumns };
}

/** JSON Lines keep a verdict's nesting. Every other format gets it flat. */
export async function* rowsOf(lines: AsyncIterable<Line>, format: string): AsyncGenerator<OutputRow> {
  for await (const { row } of lines) yield format === 'jsonl' ? row : flatten(row);
}
