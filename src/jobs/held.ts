import { checkpointPathOf } from '../batch/checkpoint.ts';
import { HustingsError } from '../errors.ts';
import { type JobFolder, removeAll } from './folder.ts';
import type { StoredJob } from './job.ts';
import { type Means, scoreJob } from './score.ts';

/** Reasons to stop a job that are no faults. One that is put down stays on disk, for a later server. */
export const CANCELLED = new HustingsError('closed', 'The job is cancelled.');
export const PUT_DOWN = new HustingsError('closed', 'The job is put down.');

/** An unfinished job that this server owns. */
export class HeldJob {
  readonly #stopping = new AbortController();
  #ending?: Promise<void>;

  constructor(
    readonly job: StoredJob,
    readonly folder: JobFolder,
    private readonly means: Means,
    /** Hears when the job is no longer held, with any fault that is ours and not the user's. */
    private readonly onEnd: (fault?: unknown) => void,
  ) {}

  get hasStarted(): boolean {
    return this.#ending !== undefined;
  }

  start(): Promise<void> {
    this.#ending ??= this.#run().then(this.onEnd, this.onEnd);
    return this.#ending;
  }

  /** Resolves when nothing writes to its folder any more. */
  stop(reason: HustingsError): Promise<void> {
    this.#stopping.abort(reason);
    return this.start();
  }

  async #run(): Promise<void> {
    const { job, folder } = this;
    const { signal } = this.#stopping;
    try {
      signal.throwIfAborted();
      folder.save(Object.assign(job, { status: 'running' }));
      const { output, errors } = await scoreJob(job, folder, this.means, signal);
      signal.throwIfAborted();
      job.progress = { rows: output.rows, fraction: 1, secondsLeft: 0 };
      await this.#finish({ status: 'done', errors });
    } catch (error) {
      const cause = signal.aborted ? signal.reason : error;
      if (cause === PUT_DOWN) return;
      job.progress.secondsLeft = null;
      // This comes first, as a full disk may have no room for the state.
      await Promise.all([folder.results, checkpointPathOf(folder.results)].map(removeAll));
      if (cause === CANCELLED) return this.#finish({ status: 'cancelled' });
      const { code, message } = explained(cause) ?? new HustingsError('internal', 'The server failed.');
      await this.#finish({ status: 'failed', error: { code, message: folder.withoutPaths(message) } });
      if (code === 'internal') throw cause;
    }
  }

  #finish(outcome: Pick<StoredJob, 'status'> & Partial<StoredJob>): Promise<void> {
    const end = { finishedAt: new Date().toISOString(), diskBytes: this.folder.outputBytes() };
    this.folder.save({ ...this.job, ...outcome, ...end, notice: undefined });
    return removeAll(this.folder.upload);
  }
}

/** A fault that the user can be told of. */
export function explained(error: unknown): HustingsError | undefined {
  if (error instanceof HustingsError) return error;
  const isFull = ['ENOSPC', 'EDQUOT'].includes((error as NodeJS.ErrnoException).code ?? '');
  return isFull ? new HustingsError('limit_exceeded', "The server's disk is full.") : undefined;
}
