import { digestOf } from '../checksum.ts';
import { HustingsError } from '../errors.ts';
import { sum } from '../stats/vectors.ts';
import { Claims } from './claims.ts';
import type { JobFolder } from './folder.ts';
import { CANCELLED, explained, HeldJob, PUT_DOWN } from './held.ts';
import { isOver, newJob, type StoredJob, type Submission } from './job.ts';
import type { Means } from './score.ts';
import { JobStore, noSuchJob } from './store.ts';

export interface JobSettings {
  dataDir: string;
  /** The most that all jobs may take, in MB. */
  jobsDisk: number;
}

/** Two, so that a short job need not wait for a long one. */
const RUNNING_AT_ONCE = 2;
const TICK_MS = 1000;
/** An upload takes disk in steps, so that the use is not summed for each of its packets. */
const RESERVE_STEP = 1 << 18;

/** A server's jobs: it takes them, runs them in turn, and goes on with those that a dead server left. */
export class Jobs {
  readonly store: JobStore;
  readonly #claims = new Claims();
  readonly #held = new Map<string, HeldJob>();
  /** The bytes set aside for each upload that is under way. */
  readonly #uploads = new Map<string, number>();
  readonly #setupHash: string;
  #timer?: NodeJS.Timeout;

  constructor(
    private readonly means: Means,
    private readonly settings: JobSettings,
    private readonly onFault: (fault: unknown) => void,
  ) {
    const { info, defaults } = means.analyzer;
    this.store = new JobStore(settings.dataDir);
    this.#setupHash = digestOf([info.model.hash, info.rules, info.codebook, Object.entries(defaults).sort()]);
  }

  start(): void {
    const tick = (): Promise<void> => this.#tick().catch(this.onFault);
    this.#timer = setInterval(tick, TICK_MS);
    this.store.sweep().catch(this.onFault);
    tick();
  }

  /** Unfinished jobs stay on disk. */
  async stop(): Promise<void> {
    clearInterval(this.#timer);
    this.#timer = undefined;
    await Promise.all([...this.#held.values()].map((held) => held.stop(PUT_DOWN)));
  }

  /** `receive` fills the folder, and calls `reserve` with all the bytes that it needs so far. */
  async submit(
    receive: (folder: JobFolder, reserve: (bytes: number) => void) => Promise<Submission>,
  ): Promise<StoredJob> {
    const id = this.store.create();
    const folder = this.store.folderOf(id);
    try {
      this.#claims.make(folder.path);
      this.#uploads.set(id, 0);
      const submission = await receive(folder, (bytes) => {
        if (bytes <= (this.#uploads.get(id) ?? Number.POSITIVE_INFINITY)) return;
        this.#uploads.set(id, bytes + RESERVE_STEP);
        const excess = this.#excess();
        if (excess) throw excess;
      });
      const job = newJob(id, submission, this.#setupHash);
      folder.save(job);
      this.#hold(structuredClone(job));
      this.#startNext();
      return job;
    } catch (error) {
      await folder.remove();
      const known = explained(error);
      throw known ? new HustingsError(known.code, folder.withoutPaths(known.message)) : error;
    } finally {
      this.#uploads.delete(id);
    }
  }

  /** Newest first. */
  list(): StoredJob[] {
    const jobs = this.store.entries().flatMap(([, job]) => (job ? [this.#latest(job)] : []));
    return jobs.sort((a, b) => b.createdAt.localeCompare(a.createdAt));
  }

  get(id: string): StoredJob {
    const job = this.store.folderOf(id).read();
    if (!job) throw noSuchJob();
    return this.#latest(job);
  }

  async cancel(id: string): Promise<StoredJob> {
    await this.#held.get(id)?.stop(CANCELLED);
    const job = this.get(id);
    if (isOver(job)) return job;
    throw new HustingsError('conflict', 'Another server has the job: ask that one.');
  }

  async remove(id: string): Promise<void> {
    await this.cancel(id);
    await this.store.folderOf(id).remove();
  }

  get diskBytes(): number {
    const sizes = this.list().map(({ id, status, diskBytes }) =>
      status === 'running' ? diskBytes + this.store.folderOf(id).outputBytes() : diskBytes,
    );
    return sum(sizes) + sum(this.#uploads.values());
  }

  /** Progress is not written to disk. */
  #latest(job: StoredJob): StoredJob {
    return isOver(job) ? job : (this.#held.get(job.id)?.job ?? job);
  }

  #excess(): HustingsError | undefined {
    if (this.diskBytes <= this.settings.jobsDisk * 2 ** 20) return undefined;
    const cause = `The jobs would take more than their ${this.settings.jobsDisk} MB of disk.`;
    return new HustingsError('limit_exceeded', `${cause} Delete some, or raise --jobs-disk.`);
  }

  #hold(job: StoredJob): HeldJob {
    const folder = this.store.folderOf(job.id);
    const held = new HeldJob(job, folder, this.means, (fault) => {
      this.#held.delete(job.id);
      if (fault) this.onFault(fault);
      this.#startNext();
    });
    this.#held.set(job.id, held);
    return held;
  }

  #startNext(): void {
    const line = [...this.#held.values()].sort((a, b) => a.job.createdAt.localeCompare(b.job.createdAt));
    const room = RUNNING_AT_ONCE - line.filter(({ hasStarted }) => hasStarted).length;
    const waiting = line.filter(({ hasStarted }) => !hasStarted);
    if (this.#timer) for (const held of waiting.slice(0, Math.max(0, room))) held.start();
  }

  async #tick(): Promise<void> {
    for (const id of [...this.#held.keys(), ...this.#uploads.keys()])
      if (!this.#claims.renew(this.store.folderOf(id).path)) this.#held.get(id)?.stop(PUT_DOWN);
    const running = [...this.#held.values()].filter(({ hasStarted }) => hasStarted);
    const excess = running.length > 0 && this.#excess();
    if (excess) running.sort((a, b) => b.folder.outputBytes() - a.folder.outputBytes())[0].stop(excess);
    const others = this.store.entries().filter(([id]) => !this.#held.has(id) && !this.#uploads.has(id));
    await Promise.all(others.map(([id, job]) => (job && isOver(job)) || this.#adopt(id, job)));
  }

  /** Takes over what a dead server left. A job of another setup is left a while, for its own server to restart. */
  async #adopt(id: string, seen?: StoredJob): Promise<void> {
    const folder = this.store.folderOf(id);
    if (!this.#claims.takeOver(folder.path, !seen || seen.setupHash === this.#setupHash)) return;
    // Its owner may have moved it on since it was seen.
    const job = folder.read();
    if (!job) return folder.remove();
    if (isOver(job)) return;
    const held = this.#hold({ ...job, status: 'queued' });
    if (job.setupHash === this.#setupHash) return this.#startNext();
    const cause =
      'The server was started again with another model, rules, codebook or options. Upload again.';
    await held.stop(new HustingsError('mismatch', cause));
  }
}
