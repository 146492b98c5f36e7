import { failure } from '../analyzer/failure.ts';
import { HustingsError } from '../errors.ts';
import type { Loaded, Outcome, ScorerSetup, Task } from '../scorer/task.ts';
import { shippedPath } from '../shipped.ts';
import { FairQueue, isHeavy, type Job } from './queue.ts';
import { Worker } from './worker.ts';
import type { Caller, PoolStatus, Workforce } from './workforce.ts';

/** About 80 ms of work: the most that a new request waits for each batch ahead of it. */
const BATCH_TOKENS = 800;
/** A process has its next batch at hand while it works. */
const BATCHES_IN_FLIGHT = 2;
const FALSE_STARTS = 3;

/** Inference processes, started as the work needs them. Each pulls a batch when it has room: there is no timer. */
export class Pool implements Workforce {
  /** Resolves when the first process is ready. Any later one must load the same. */
  readonly loaded: Promise<Loaded>;
  #end: (reason: unknown) => void = () => {};
  /** Resolves with the reason when the pool is closed, or can no longer start any process. */
  readonly ended = new Promise<unknown>((resolve) => {
    this.#end = resolve;
  });
  readonly #queue = new FairQueue(() => this.#dispatch());
  /** Jobs that were in flight during a crash. Each is retried with a process to itself. */
  readonly #suspects: Job[] = [];
  readonly #retried = new WeakSet<Job>();
  readonly #workers = new Set<Worker>();
  readonly #ready = new Set<Worker>();
  /** Processes that failed to load, and are not tried again. */
  #lost = 0;
  #failure?: unknown;
  #falseStarts = 0;
  #crashes = 0;
  #batches = 0;

  constructor(
    private readonly setup: Promise<ScorerSetup>,
    /** The most processes to run. */
    readonly size: number,
    private readonly entry = shippedPath('dist/pool/child.js'),
  ) {
    this.loaded = this.#start();
  }

  get status(): PoolStatus {
    const [crashes, batches] = [this.#crashes, this.#batches];
    return { processes: this.#ready.size, crashes, queuedTokens: this.#queue.cost, batches };
  }

  submit<T extends Task>(task: T, cost: number, caller: Caller): Promise<Outcome<T>> {
    if (this.#failure) return Promise.reject(this.#failure);
    return this.#queue.submit(task, cost, caller);
  }

  /** Starts all the processes now. */
  async fill(): Promise<void> {
    await Promise.all(
      Array.from({ length: this.size - this.#lost - this.#workers.size }, () => this.#start()),
    );
  }

  async close(reason: unknown = new HustingsError('closed', 'The analyzer is closed.')): Promise<void> {
    this.#failure ??= reason;
    this.#end(this.#failure);
    for (const job of this.#suspects.splice(0)) job.reject(this.#failure);
    this.#queue.rejectAll(this.#failure);
    await Promise.all([...this.#workers].map((worker) => worker.kill()));
  }

  async #start(): Promise<Loaded> {
    const isFirst = this.loaded === undefined;
    const worker: Worker = new Worker(this.entry, this.setup, {
      onFree: () => this.#queue.schedule(),
      onExit: (orphans) => this.#bury(worker, orphans),
    });
    this.#workers.add(worker);
    try {
      const loaded = await worker.loaded;
      if (!isFirst && JSON.stringify(await this.loaded) !== JSON.stringify(loaded)) {
        throw new HustingsError('invalid_model', 'The model or the rules changed on disk during the run.');
      }
      this.#ready.add(worker);
      this.#falseStarts = 0;
      this.#queue.schedule();
      return loaded;
    } catch (error) {
      // The others carry on, if there are any. One that died as it started is tried a few times more.
      const wasKilled = error instanceof HustingsError && error.code === 'inference_failed';
      await worker.kill();
      this.#workers.delete(worker);
      if (!wasKilled || ++this.#falseStarts > FALSE_STARTS) this.#lost++;
      if (isFirst || this.#lost === this.size) await this.close(error);
      this.#grow();
      throw error;
    }
  }

  #bury(worker: Worker, orphans: Job[]): void {
    if (!this.#ready.delete(worker)) return;
    this.#workers.delete(worker);
    for (const job of orphans) {
      if (this.#failure) job.reject(this.#failure);
      else if (this.#retried.has(job))
        job.resolve(failure('inference_failed', 'The row crashed its process twice.'));
      else this.#suspects.push(job);
    }
    if (this.#failure) return;
    this.#crashes++;
    this.#grow();
    this.#queue.schedule();
  }

  #grow(): void {
    if (!this.#failure && this.#workers.size + this.#lost < this.size) this.#start().catch(() => {});
  }

  #dispatch(): void {
    if (this.#failure) return;
    for (let round = 0; round <= BATCHES_IN_FLIGHT; round++) {
      for (const worker of [...this.#ready].sort((a, b) => a.batches.length - b.batches.length)) {
        const batch = this.#batchFor(worker.batches);
        if (batch.length === 0) continue;
        this.#batches++;
        worker.run(batch);
      }
    }
    // Each waiting batch is a reason for another process, beyond those already on their way.
    const starting = this.#workers.size - this.#ready.size;
    const isBusy = [...this.#ready].some((worker) => worker.batches.flat().some(isHeavy));
    if (this.#queue.cost > starting * BATCH_TOKENS || (isBusy && starting === 0)) this.#grow();
  }

  #batchFor(inFlight: Job[][]): Job[] {
    if (inFlight.some(([job]) => this.#retried.has(job))) return [];
    if (this.#suspects.length > 0) {
      const suspects = this.#suspects.splice(0, inFlight.length === 0 ? 1 : 0);
      for (const job of suspects) this.#retried.add(job);
      return suspects;
    }
    const heavyCount = inFlight.flat().filter(isHeavy).length;
    const heavy = heavyCount === 0 && this.#queue.holdsHeavy && this.#queue.take(isHeavy);
    if (heavy) return [heavy];
    if (inFlight.length - heavyCount >= BATCHES_IN_FLIGHT) return [];

    const budget = Math.min(BATCH_TOKENS, this.#queue.cost / this.#ready.size);
    return this.#queue.takeUpTo(budget, (job) => !isHeavy(job));
  }
}
