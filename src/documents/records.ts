import { parse } from 'csv-parse/sync';

/** A quoted cell is not followed further than this, which is well past the longest text that is scored. */
const LONGEST_RECORD = 1 << 21;

/** Nothing, if a quote is left open. */
export function cellsOf(record: string, delimiter: string, quote: '"' | false = '"'): string[] | undefined {
  const options = {
    delimiter,
    quote,
    relax_quotes: true,
    relax_column_count: true,
    skip_records_with_error: true,
  };
  const records = parse(record, options);
  return records.length === 1 ? records[0] : undefined;
}

/**
 * The cells of each record. A quoted cell may hold several lines. A stray quote would swallow the rows below
 * it, so one that is not closed properly counts as text, and its line is a record by itself.
 */
export async function* recordsOf(lines: AsyncIterable<string>, delimiter: string): AsyncGenerator<string[]> {
  let open: string[] = [];
  let size = 0;

  function* add(line: string): Generator<string[]> {
    if (open.length === 0 && line.trim() === '') return;
    open.push(line);
    size += line.length;
    const mayClose = open.length === 1 || line.replaceAll('""', '').includes('"');
    const record = mayClose ? open.join('') : '';
    const cells = mayClose ? cellsOf(record, delimiter) : undefined;
    if (cells?.every((cell) => !/[\r\n]/.test(cell) || record.includes(`"${cell.replaceAll('"', '""')}"`))) {
      [open, size] = [[], 0];
      yield cells;
    } else if (cells || size > LONGEST_RECORD) yield* giveUp();
  }

  function* giveUp(): Generator<string[]> {
    const [first, ...rest] = open;
    [open, size] = [[], 0];
    yield cellsOf(first, delimiter, false) ?? [first];
    for (const line of rest) yield* add(line);
  }

  for await (const line of lines) yield* add(line);
  while (open.length > 0) yield* giveUp();
}
