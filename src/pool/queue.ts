import type { Outcome, Task } from '../scorer/task.ts';
import type { Caller } from './workforce.ts';

/** A task that is waiting for its outcome. */
export interface Job {
  task: Task;
  /** Estimated tokens. */
  cost: number;
  signal?: AbortSignal;
  resolve(outcome: Outcome): void;
  reject(reason: unknown): void;
}

/** A job over this size runs beside the batches of its process, taking turns with them, and not ahead of them. */
const HEAVY_TOKENS = 1800;

export function isHeavy({ cost }: Job): boolean {
  return cost > HEAVY_TOKENS;
}

interface Link {
  job: Job;
  next?: Link;
}

/** A line of jobs for each caller. The lines take turns, so a long one does not hold up a short one. */
export class FairQueue {
  readonly #lines = new Map<Caller, { first: Link; last: Link }>();
  #cost = 0;
  #heavy = 0;
  #isScheduled = false;

  /** `dispatch` takes the jobs that there is room for. */
  constructor(private readonly dispatch: () => void) {}

  get holdsHeavy(): boolean {
    return this.#heavy > 0;
  }

  /** Of all the waiting jobs. */
  get cost(): number {
    return this.#cost;
  }

  submit<T extends Task>(task: T, cost: number, caller: Caller): Promise<Outcome<T>> {
    return new Promise<Outcome>((resolve, reject) => {
      this.#push(caller, { task, cost, signal: caller.signal, resolve, reject });
      this.schedule();
    }) as Promise<Outcome<T>>;
  }

  /** Dispatches at the end of this turn of the event loop, so that all that arrives in it can share batches. */
  schedule(): void {
    if (this.#isScheduled) return;
    this.#isScheduled = true;
    setImmediate(() => {
      this.#isScheduled = false;
      this.dispatch();
    });
  }

  rejectAll(reason: unknown): void {
    for (let job = this.take(); job; job = this.take()) job.reject(reason);
  }

  #push(caller: Caller, job: Job): void {
    const link = { job };
    const line = this.#lines.get(caller);
    if (line) line.last = line.last.next = link;
    else this.#lines.set(caller, { first: link, last: link });
    this.#cost += job.cost;
    this.#heavy += Number(isHeavy(job));
  }

  /** The next job in turn that is `wanted`, from the front of any line. Abandoned jobs are rejected on the way. */
  take(wanted: (job: Job) => boolean = () => true): Job | undefined {
    for (const [caller, line] of this.#lines) {
      const { job, next } = line.first;
      if (!job.signal?.aborted && !wanted(job)) continue;
      this.#lines.delete(caller);
      if (next) this.#lines.set(caller, { first: next, last: line.last });
      this.#cost -= job.cost;
      this.#heavy -= Number(isHeavy(job));
      if (!job.signal?.aborted) return job;
      job.reject(job.signal.reason);
    }
    return undefined;
  }

  /** Jobs in turn, until their cost reaches the budget. */
  takeUpTo(budget: number, wanted?: (job: Job) => boolean): Job[] {
    const jobs: Job[] = [];
    for (let cost = 0; cost < budget; ) {
      const job = this.take(wanted);
      if (!job) break;
      jobs.push(job);
      cost += job.cost;
    }
    return jobs;
  }
}
