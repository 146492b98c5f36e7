import type { Result } from '../analyzer/types.ts';
import { flatten, type OutputRow, VERDICT_COLUMNS } from '../documents/results.ts';
import type { Destination, RowFormat } from './destination.ts';

/** A result, with all that goes into a file and the little that a person reads. */
export interface Line {
  row: OutputRow;
  result: Result;
  text: unknown;
  aspect: unknown;
}

/** `columns` stand before the verdict's. They are not known in advance when the input is JSON Lines. */
export async function writeVerdicts(
  destination: Destination<RowFormat>,
  lines: AsyncIterable<Line>,
  { columns, explain }: { columns?: readonly string[]; explain?: boolean },
): Promise<void> {
  const { format } = destination;
  async function* rows(): AsyncGenerator<OutputRow> {
    for await (const { row } of lines) yield format === 'jsonl' ? row : flatten(row);
  }
  if (format === 'table')
    return destination.writeRows(glances(lines), {
      columns: ['aspect', 'label', 'p', 'frame', 'by', 'text'],
    });
  const all = [...(columns ?? []), ...VERDICT_COLUMNS, ...(explain ? ['explanation'] : [])];
  return destination.writeRows(rows(), { columns: all, isOpen: !columns });
}

async function* glances(lines: AsyncIterable<Line>): AsyncGenerator<OutputRow> {
  for await (const { result, aspect, text } of lines) {
    if (result.error) yield { aspect, label: 'error', text: `${result.error.message} ${text ?? ''}` };
    else if (aspect !== null) {
      const { label, probabilities, frame, decidedBy: by, ambiguous } = result;
      const p = label === 'absent' ? '' : probabilities?.[label].toFixed(2);
      yield { aspect, label: ambiguous ? `${label} (namesake?)` : label, p, frame, by, text };
    }
  }
}
