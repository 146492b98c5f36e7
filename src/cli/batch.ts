import type { Analyzer } from '../analyzer/analyzer.ts';
import type { AnalyzerOptions } from '../analyzer/types.ts';
import { Journal } from '../batch/journal.ts';
import { type RunOptions, rowsOf, startRun } from '../batch/run.ts';
import { saveRun } from '../batch/save.ts';
import type { Line, Work } from '../batch/work.ts';
import type { OutputRow } from '../documents/results.ts';
import { formatOf } from '../documents/write.ts';
import { openScratch } from '../documents/write-spool.ts';
import type { InputRecord, RunManifest } from '../results/manifest.ts';
import { Destination, type OutputOptions, ROW_FORMATS, type RowFormat } from './destination.ts';
import { Bar, reportErrors } from './progress.ts';
import { printable } from './table.ts';

type Account = Pick<RunManifest, 'inputs' | 'errors' | 'firstErrors' | 'metadata'> & {
  output: { rows: number };
};

/** The manifest lists them all. */
const MOST_LISTED = 20;

/** Runs `classify` or `analyze`: into a result file that can be resumed, or else as a stream. */
export async function runBatch(
  analyzer: Analyzer,
  work: Work,
  options: AnalyzerOptions & OutputOptions,
): Promise<void> {
  const { out } = options;
  const isSaved = out !== undefined && formatOf(options, ROW_FORMATS, 'jsonl') !== 'table';
  const bar = new Bar(out === undefined && process.stdout.isTTY);
  const watched = { ...options, onProgress: bar.update, onNote: console.error };
  const running = isSaved
    ? saveRun(analyzer, work, { ...watched, out })
    : stream(analyzer, work, watched, new Destination(options, ROW_FORMATS));
  const account = await running.finally(() => bar.stop());

  const unused = account.metadata?.unused ?? work.metadata?.unused() ?? [];
  if (unused.length > 0) list(`${unused.length} rows of the metadata match no file:`, unused);
  if (work.command === 'analyze') reportFiles(account.inputs);
  reportErrors(account.output.rows, account);
}

async function stream(
  analyzer: Analyzer,
  work: Work,
  options: RunOptions,
  destination: Destination<RowFormat>,
): Promise<Account> {
  // Pairs may stream in for ever, so only documents have their repeats remembered, and only to save time.
  const scratch = work.command === 'analyze' ? await openScratch().catch(() => undefined) : undefined;
  const journal = scratch && new Journal(scratch);
  try {
    const { lines, layout, tally } = await startRun(analyzer, work, options, journal);
    await (destination.format === 'table'
      ? destination.writeRows(glances(lines), { columns: ['aspect', 'label', 'p', 'frame', 'by', 'text'] })
      : destination.writeRows(rowsOf(lines, destination.format), layout));
    const { errors, firstErrors, rows } = tally;
    return { inputs: work.files.map((file) => tally.recordOf(file)), errors, firstErrors, output: { rows } };
  } finally {
    journal?.stop();
    await scratch?.close();
  }
}

/** The little of each row that a person reads. */
async function* glances(lines: AsyncIterable<Line>): AsyncGenerator<OutputRow> {
  for await (const { result, aspect, text } of lines) {
    if (result.error) yield { aspect, label: 'error', text: `${result.error.message} ${text ?? ''}` };
    else if (aspect !== null) {
      const { label, probabilities, frame, decidedBy: by, ambiguous, quoted } = result;
      const p = label === 'absent' ? '' : probabilities?.[label].toFixed(2);
      const marks = `${ambiguous ? ' (namesake?)' : ''}${quoted ? ' (quoted)' : ''}`;
      yield { aspect, label: label + marks, p, frame, by, text };
    }
  }
}

function reportFiles(inputs: readonly InputRecord[]): void {
  const troubled = inputs.filter(({ error }) => error);
  if (inputs.length < 2) return;
  const counts = Object.entries({
    scored: 'scored',
    partly: 'scored in part',
    skipped: 'skipped',
    ignored: 'ignored',
  })
    .map(([wanted, words]) => [inputs.filter(({ status }) => status === wanted).length, words])
    .filter(([count]) => count);
  list(
    `${inputs.length} files: ${counts.map((count) => count.join(' ')).join(', ')}.`,
    troubled.map(({ name, status, error }) => `${name} (${status}, ${error?.code}): ${error?.message}`),
  );
}

function list(heading: string, items: readonly string[]): void {
  console.error(heading);
  for (const item of items.slice(0, MOST_LISTED)) console.error(`  ${printable(item)}`);
  if (items.length > MOST_LISTED) console.error(`  and ${items.length - MOST_LISTED} more`);
}
