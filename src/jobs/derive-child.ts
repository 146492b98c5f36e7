/** The entry point of a process that writes a job's report, or its rows in another format, to standard output. */
import { once } from 'node:events';
import { createReadStream } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import { failureOf } from '../analyzer/failure.ts';
import { archiveWork } from '../batch/analyze-files.ts';
import { flatten, type OutputRow, VERDICT_COLUMNS, VERDICT_TYPES } from '../documents/results.ts';
import { linesOf } from '../documents/text.ts';
import { encodeRows, type Layout } from '../documents/write.ts';
import { readManifest } from '../results/manifest.ts';
import type { Derivation } from './derive.ts';

async function* contentOf(order: Derivation & { results: string }): AsyncGenerator<string | Uint8Array> {
  const { results } = order;
  if ('format' in order)
    return yield* encodeRows(flatRowsOf(results), { ...(await layoutOf(results)), format: order.format });
  const { createReport, renderReport } = await import('../report/index.ts');
  yield renderReport(await createReport(results, order.report));
}

async function* flatRowsOf(results: string): AsyncGenerator<OutputRow> {
  for await (const line of linesOf(createReadStream(results, 'utf8')))
    if (line) yield flatten(JSON.parse(line));
}

/** As the command lays them out. The user's own columns are found in the rows. */
async function layoutOf(results: string): Promise<Layout> {
  const manifest = readManifest(results);
  const { leading, trailing } =
    manifest?.command === 'analyze' ? await archiveWork([], {}) : { leading: [], trailing: {} };
  const explanation = manifest?.options.explain ? ['explanation'] : [];
  const columns = [...leading, ...VERDICT_COLUMNS, ...Object.keys(trailing), ...explanation];
  return { columns, isOpen: true, types: { ...VERDICT_TYPES, ...trailing } };
}

// A signal to the whole process group is the parent's to handle: it answers the requests in flight.
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => {});
const [order] = await once(process, 'message');
await pipeline(contentOf(order), process.stdout).catch((error) => {
  process.send?.(failureOf(error), undefined, undefined, () => process.exit(1));
});
