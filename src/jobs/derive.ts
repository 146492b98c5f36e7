import { fork } from 'node:child_process';
import { once } from 'node:events';
import type { Readable } from 'node:stream';
import type { Failure } from '../analyzer/types.ts';
import type { FileFormat } from '../documents/write.ts';
import { HustingsError } from '../errors.ts';
import type { ReportOptions } from '../report/types.ts';
import { shippedPath } from '../shipped.ts';
import type { JobFolder } from './folder.ts';

/** What is made of a job's results. */
export type Derivation = { format: FileFormat } | { report: ReportOptions };

/** Makes it in a process of its own, since a large job's report or workbook would hold up every request. */
export async function* derive(
  folder: JobFolder,
  wanted: Derivation,
  signal: AbortSignal,
): AsyncGenerator<Buffer> {
  const child = fork(shippedPath('dist/jobs/derive-child.js'), {
    execArgv: [],
    stdio: ['ignore', 'pipe', 'ignore', 'ipc'],
    killSignal: 'SIGKILL',
    signal,
  });
  let fault: Error = new Error('The process that reads the results died.');
  child.on('message', ({ error }: Failure) => {
    fault = new HustingsError(error.code, folder.withoutPaths(error.message));
  });
  const status = once(child, 'close').then(
    ([code]) => code,
    () => 1,
  );
  child.send({ results: folder.results, ...wanted }, () => {});
  yield* child.stdout as Readable;
  if ((await status) !== 0) throw fault;
}
