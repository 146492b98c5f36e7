import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Analyzer } from '../analyzer/analyzer.ts';
import { createAnalyzer } from '../analyzer/create.ts';
import type { AnalyzerOptions } from '../analyzer/types.ts';
import { archiveWork } from '../batch/analyze-files.ts';
import { pairWork } from '../batch/classify-file.ts';
import type { RunManifest, RunProgress } from '../batch/index.ts';
import { saveRun } from '../batch/save.ts';
import { HustingsError } from '../errors.ts';
import { createQueuedAnalyzer, type QueueOptions } from '../queue/analyzer.ts';
import type { JobFolder } from './folder.ts';
import type { StoredJob } from './job.ts';

/** The server's analyzer, and the options that it was made with. */
export interface Means {
  analyzer: Analyzer;
  options: AnalyzerOptions & { redis?: string };
}

const RETRY_MS = 2000;

/** Scores a job, or goes on with it, and keeps its `progress` and `notice` up to date. */
export async function scoreJob(
  job: StoredJob,
  folder: JobFolder,
  means: Means,
  signal: AbortSignal,
): Promise<RunManifest> {
  const [metadata, codebook] = [job.attachments.metadata, job.attachments.codebook].map(
    (path) => path && join(folder.upload, path),
  );
  const onNotice = (notice: string): void => {
    job.notice = notice;
  };
  const onProgress = (progress: RunProgress): void => {
    signal.throwIfAborted();
    [job.progress, job.notice] = [progress, undefined];
  };
  const { redis } = means.options;
  const setup = { ...means.options, codebook: codebook ?? means.options.codebook };
  // An inference process holds one codebook. Without its own, a job takes turns with the server's requests.
  const own = redis
    ? await onceRedisAnswers({ ...setup, redis, onNotice }, signal)
    : codebook && (await createAnalyzer(setup));
  const analyzer = own || means.analyzer;
  const options = { ...job.options, out: folder.results, format: 'jsonl', metadata, signal, onProgress };
  try {
    const work =
      job.options.command === 'classify'
        ? pairWork(join(folder.files, job.upload.name), options)
        : await archiveWork([folder.files], options);
    return await saveRun(analyzer, work, options);
  } finally {
    if (own) await own.close();
  }
}

/** Redis answered when the server started, so it is only restarting. */
async function onceRedisAnswers(options: QueueOptions, signal: AbortSignal): Promise<Analyzer> {
  for (;;) {
    try {
      return await createQueuedAnalyzer(options);
    } catch (error) {
      if (!(error instanceof HustingsError && error.code === 'closed')) throw error;
      options.onNotice?.(error.message);
      await sleep(RETRY_MS, undefined, { signal });
    }
  }
}
