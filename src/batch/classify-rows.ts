import type { Analyzer } from '../analyzer/analyzer.ts';
import type { CallOptions, Pair, Result } from '../analyzer/types.ts';
import { type ColumnOptions, pairColumns, pairOf } from '../documents/pairs.ts';
import type { Row } from '../documents/table.ts';

/** Each row of a table with its pair and its result, in order. */
export async function* classifyRows(
  analyzer: Analyzer,
  rows: AsyncIterable<Row> | Iterable<Row>,
  options: ColumnOptions & CallOptions,
): AsyncGenerator<{ row: Row; pair: Partial<Pair>; result: Result }> {
  const wanted = pairColumns(options);
  const waiting: Array<{ row: Row; pair: ReturnType<typeof pairOf> }> = [];
  async function* pairs(): AsyncGenerator<Pair> {
    for await (const row of rows) {
      const pair = pairOf(row, wanted, options);
      waiting.push({ row, pair });
      // A row with no pair in it still takes its turn, and keeps its own error.
      yield pair as Pair;
    }
  }
  for await (const result of analyzer.classifyStream(pairs(), options)) {
    const { row, pair } = waiting.shift() as (typeof waiting)[number];
    yield 'error' in pair ? { row, pair: {}, result: pair } : { row, pair, result };
  }
}
