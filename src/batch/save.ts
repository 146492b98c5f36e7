import { existsSync, renameSync } from 'node:fs';
import type { Analyzer } from '../analyzer/analyzer.ts';
import { checksumOf } from '../checksum.ts';
import { encodeRows, FILE_FORMATS, formatOf } from '../documents/write.ts';
import { checkWritable, writeFlushed, writeWhole } from '../documents/write-whole.ts';
import { type ErrorCode, HustingsError } from '../errors.ts';
import { manifestPathOf, type RunManifest, readManifest } from '../results/manifest.ts';
import { Checkpoint, checkpointPathOf, removeCheckpoint } from './checkpoint.ts';
import { differenceBetween, type Plan, planOf } from './plan.ts';
import { type RunOptions, rowsOf, startRun } from './run.ts';
import type { Work } from './work.ts';

export interface SaveOptions extends RunOptions {
  /** The result file. It appears, with its manifest, only when it is whole. */
  out: string;
  /** By the extension of `out`, if not given. */
  format?: string;
  /** Replaces a file that this run did not make, and drops an unfinished run that was another. */
  force?: boolean;
  /** Hears that the run goes on from a broken one, or is already done. */
  onNote?: (note: string) => void;
}

/** After these the user must change the run, so there is nothing to resume. */
const HOPELESS: ErrorCode[] = [
  'invalid_file',
  'unknown_format',
  'invalid_input',
  'invalid_option',
  'limit_exceeded',
];

/** Runs the work into a file. After a crash, the same call goes on where it stopped. */
export async function saveRun(analyzer: Analyzer, work: Work, options: SaveOptions): Promise<RunManifest> {
  const { out, force, onNote } = options;
  const format = formatOf(options, FILE_FORMATS, 'jsonl');
  checkWritable(out, force || existsSync(manifestPathOf(out)));
  const plan = await planOf(analyzer, work, options);
  const finished = force ? undefined : await finishedAs(out, plan, format);
  if (finished) {
    onNote?.(`${out} already holds the results of this run. To score it again, add --force.`);
    removeCheckpoint(out);
    return finished;
  }
  checkWritable(out, force);

  const checkpoint = await Checkpoint.open(out, plan, force);
  if (checkpoint.recalled > 0) onNote?.(`Resuming: ${checkpoint.recalled} texts are already scored.`);
  try {
    const { lines, layout, tally, columns } = await startRun(analyzer, work, options, checkpoint.journal);
    const sha256 = await writeFlushed(
      checkpoint.rowsPath,
      encodeRows(rowsOf(lines, format), { ...layout, format }),
    );
    const hashes = new Map(plan.inputs.map((input) => [input.name, input.sha256]));
    const manifest: RunManifest = {
      ...plan,
      metadata: plan.metadata && { ...plan.metadata, unused: work.metadata?.unused() },
      inputs: work.files.map((file) => tally.recordOf(file, hashes.get(file.name))),
      output: { format, rows: tally.rows, columns: columns(), sha256 },
      errors: tally.errors,
      firstErrors: tally.firstErrors,
    };
    if (!existsSync(checkpoint.rowsPath))
      throw new HustingsError('conflict', `Another run has taken over ${out}.`);
    await writeWhole(manifestPathOf(out), [`${JSON.stringify(manifest, null, 2)}\n`]);
    renameSync(checkpoint.rowsPath, out);
    await checkpoint.close();
    removeCheckpoint(out);
    return manifest;
  } catch (error) {
    await checkpoint.close();
    if (error instanceof HustingsError && HOPELESS.includes(error.code)) removeCheckpoint(out);
    else if (existsSync(checkpointPathOf(out)))
      onNote?.(`What is scored is kept in ${checkpointPathOf(out)}. Run the same command again to go on.`);
    throw error;
  }
}

/** The manifest of `out`, if that is the untouched result of this very plan. */
async function finishedAs(out: string, plan: Plan, format: string): Promise<RunManifest | undefined> {
  const manifest = existsSync(out) ? readManifest(out) : undefined;
  if (manifest?.output.format !== format || manifest.versions.hustings !== plan.versions.hustings)
    return undefined;
  const inputs = manifest.inputs.filter(({ status }) => status !== 'ignored');
  const isPiped = inputs.some(({ sha256, status }) => sha256 === null && status !== 'skipped');
  if (isPiped || differenceBetween({ ...manifest, inputs }, plan)) return undefined;
  return (await checksumOf(out)) === manifest.output.sha256 ? manifest : undefined;
}
