import type { Result } from '../analyzer/types.ts';
import { type OutputRow, VERDICT_COLUMNS } from '../documents/results.ts';
import type { Destination } from './destination.ts';
import { tableLayout } from './table.ts';

export const ROW_FORMATS = ['table', 'jsonl', 'csv', 'tsv'] as const;

export type RowFormat = (typeof ROW_FORMATS)[number];

/** A result, with all that goes into a file and the little that a person reads. */
export interface Line {
  row: OutputRow;
  result: Result;
  text: unknown;
  aspect: unknown;
}

/** The table's columns are as wide as this many first rows need. */
const SAMPLE_ROWS = 50;

/** `columns` stand before the verdict's. They are not known in advance when the input is JSON Lines. */
export async function writeVerdicts(
  destination: Destination<RowFormat>,
  lines: AsyncIterable<Line>,
  { columns, explain }: { columns?: readonly string[]; explain?: boolean },
): Promise<void> {
  const { format } = destination;
  if (format === 'table') return destination.write(toTable(lines));
  async function* rows(): AsyncGenerator<OutputRow> {
    for await (const { row } of lines) yield row;
  }
  if (format === 'jsonl') return destination.write(toJsonLines(rows()));
  const { toDelimited } = await import('../documents/write-delimited.ts');
  const all = [...(columns ?? []), ...VERDICT_COLUMNS, ...(explain ? ['explanation'] : [])];
  return destination.write(toDelimited(rows(), { format, columns: all, isOpen: !columns }));
}

export async function* toJsonLines(rows: AsyncIterable<object> | Iterable<object>): AsyncGenerator<string> {
  for await (const row of rows) yield `${JSON.stringify(row)}\n`;
}

async function* toTable(lines: AsyncIterable<Line>): AsyncGenerator<string> {
  const titles = ['aspect', 'label', 'p', 'frame', 'by', 'text'];
  const columns = titles.map((title) => ({ title, isFlexible: title === 'text' }));
  const sample: unknown[][] = [];
  let set: ReturnType<typeof tableLayout> | undefined;
  const begin = (): string => {
    set = tableLayout(columns, sample);
    return [titles, ...sample].map(set).join('');
  };
  for await (const line of lines) {
    if (line.aspect === null && line.result.label === 'absent') continue;
    if (set) yield set(cellsOf(line));
    else if (sample.push(cellsOf(line)) === SAMPLE_ROWS) yield begin();
  }
  if (!set) yield begin();
}

function cellsOf({ result, aspect, text }: Line): unknown[] {
  if (result.error) return [aspect, 'error', '', '', '', `${result.error.message} ${text ?? ''}`];
  const { label, probabilities, frame, decidedBy, ambiguous } = result;
  const confidence = label === 'absent' ? '' : probabilities?.[label].toFixed(2);
  return [aspect, ambiguous ? `${label} (namesake?)` : label, confidence, frame, decidedBy, text];
}
