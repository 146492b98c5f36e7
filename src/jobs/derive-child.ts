/** The entry point of a process that writes a job's report, or its rows in another format, to standard output. */
import { once } from 'node:events';
import { createReadStream } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import { failureOf } from '../analyzer/failure.ts';
import { TRAILING } from '../batch/analyze-files.ts';
import { flatten, type OutputRow, VERDICT_TYPES } from '../documents/results.ts';
import { linesOf } from '../documents/text.ts';
import { encodeRows, type Layout } from '../documents/write.ts';
import { type RunManifest, readManifest } from '../results/manifest.ts';
import type { Derivation } from './derive.ts';

async function* contentOf(order: Derivation & { results: string }): AsyncGenerator<string | Uint8Array> {
  const { results } = order;
  if ('format' in order)
    return yield* encodeRows(flatRowsOf(results), { ...layoutOf(results), format: order.format });
  const { createReport, renderReport } = await import('../report/index.ts');
  yield renderReport(await createReport(results, order.report));
}

async function* flatRowsOf(results: string): AsyncGenerator<OutputRow> {
  for await (const line of linesOf(createReadStream(results, 'utf8')))
    if (line) yield flatten(JSON.parse(line));
}

function layoutOf(results: string): Layout {
  const { command, output } = readManifest(results) as RunManifest;
  return { columns: output.columns, types: { ...VERDICT_TYPES, ...(command === 'analyze' && TRAILING) } };
}

// A signal to the whole process group is the parent's to handle: it answers the requests in flight.
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => {});
const [order] = await once(process, 'message');
await pipeline(contentOf(order), process.stdout).catch((error) => {
  process.send?.(failureOf(error), undefined, undefined, () => process.exit(1));
});
