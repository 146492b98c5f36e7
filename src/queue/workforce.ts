import type { Redis } from 'ioredis';
import type { Codebook } from '../codebook/codebook.ts';
import { HustingsError } from '../errors.ts';
import { FairQueue, type Job } from '../pool/queue.ts';
import type { Caller, PoolStatus, Workforce } from '../pool/workforce.ts';
import type { Loaded, Outcome, Task } from '../scorer/task.ts';
import { Attendance } from './attendance.ts';
import { Channel } from './channel.ts';
import { briefly, type Notify } from './connect.ts';
import { buildOf } from './protocol.ts';
import { repeat } from './repeat.ts';
import { HEARTBEAT_MS } from './roster.ts';

/** About a third of a second on one core: little to lose with a worker, or to wait for at a run's end. */
const CHUNK_TOKENS = 3000;
/** Two in a core's hands, and two waiting for it. */
const CHUNKS_PER_CORE = 4;
/** A chunk unanswered for this long is sent again, in case Redis has lost it or its answer. */
const RESEND_MS = 3000;
/** Callers read this many cores' worth ahead at least, so that workers who join later find work. */
const LEAST_SIZE = 8;

/** Workers behind Redis. It holds each task until its outcome is in, so Redis may lose anything. */
export class QueuedWorkforce implements Workforce {
  readonly #ending = new AbortController();
  readonly ended = new Promise<unknown>((resolve) => {
    this.#ending.signal.addEventListener('abort', () => resolve(this.#ending.signal.reason));
  });
  readonly #waiting = new FairQueue(() => this.#dispatch());
  readonly #sent = new Map<number, { jobs: Job[]; at: number }>();
  readonly #channel: Channel;
  readonly #attendance: Attendance;
  #closing?: Promise<void>;
  #chunks = 0;

  private constructor(
    redis: Redis,
    readonly loaded: Loaded,
    codebook: Codebook,
    notify: Notify,
  ) {
    this.#channel = new Channel(redis, buildOf(loaded), codebook);
    this.#attendance = new Attendance(buildOf(loaded), notify);
  }

  static async open(
    redis: Redis,
    loaded: Loaded,
    codebook: Codebook,
    notify: Notify,
  ): Promise<QueuedWorkforce> {
    const workforce = new QueuedWorkforce(redis, loaded, codebook, notify);
    // The first chunks should find the codebook there. A fault here recurs below, and is told of there.
    await briefly(workforce.#beat());
    const { signal } = workforce.#ending;
    repeat(() => workforce.#beat(), { pauseMs: HEARTBEAT_MS, signal, notify });
    repeat(() => workforce.#receive(), { pauseMs: 0, signal, notify });
    repeat(async () => workforce.#dropAbandoned(), { pauseMs: HEARTBEAT_MS, signal, notify });
    return workforce;
  }

  get size(): number {
    return Math.max(LEAST_SIZE, this.#attendance.cores);
  }

  get status(): PoolStatus {
    const [processes, queuedTokens] = [this.#attendance.cores, this.#waiting.cost];
    return { processes, crashes: 0, queuedTokens, batches: this.#chunks };
  }

  submit<T extends Task>(task: T, cost: number, caller: Caller): Promise<Outcome<T>> {
    if (this.#closing) return Promise.reject(this.#ending.signal.reason);
    return this.#waiting.submit(task, cost, caller);
  }

  async fill(): Promise<void> {}

  close(reason: unknown = new HustingsError('closed', 'The analyzer is closed.')): Promise<void> {
    this.#ending.abort(reason);
    this.#closing ??= this.#channel.close([...this.#sent.keys()]);
    for (const { jobs } of this.#sent.values()) for (const job of jobs) job.reject(reason);
    this.#sent.clear();
    this.#waiting.rejectAll(reason);
    return this.#closing;
  }

  async #beat(): Promise<void> {
    const workers = await this.#channel.renew();
    if (this.#closing) return;
    const fault = this.#attendance.take(workers, this.#sent.size > 0);
    if (fault) return this.close(fault);
    this.#waiting.schedule();
    const overdue = [...this.#sent].filter(([, { at }]) => performance.now() - at > RESEND_MS);
    await this.#send(overdue.map(([id, { jobs }]) => [id, jobs]));
  }

  /** With no worker or no Redis there, nothing else would end a call whose caller has gone. */
  #dropAbandoned(): void {
    this.#waiting.take(() => false);
    for (const [id, { jobs }] of this.#sent) {
      const abandoned = jobs.filter(({ signal }) => signal?.aborted);
      for (const job of abandoned) job.reject(job.signal?.reason);
      if (abandoned.length === jobs.length) this.#sent.delete(id);
    }
  }

  /** A second answer to a chunk finds nothing to resolve. */
  async #receive(): Promise<void> {
    const answer = await this.#channel.receive();
    if (!answer) return;
    const jobs = this.#sent.get(answer.chunk)?.jobs ?? [];
    for (const [index, job] of jobs.entries()) job.resolve(answer.outcomes[index]);
    this.#sent.delete(answer.chunk);
    this.#waiting.schedule();
  }

  #dispatch(): void {
    // What cannot be sent now is soon overdue.
    if (!this.#closing) this.#send(this.#cut()).catch(() => {});
  }

  #cut(): Array<[number, Job[]]> {
    const room = CHUNKS_PER_CORE * Math.max(1, this.#attendance.cores) - this.#sent.size;
    const chunks: Array<[number, Job[]]> = [];
    while (chunks.length < room) {
      const jobs = this.#waiting.takeUpTo(CHUNK_TOKENS);
      if (jobs.length === 0) break;
      chunks.push([++this.#chunks, jobs]);
    }
    return chunks;
  }

  #send(chunks: Array<[number, Job[]]>): Promise<void> {
    for (const [id, jobs] of chunks) this.#sent.set(id, { jobs, at: performance.now() });
    return this.#channel.send(chunks);
  }
}
