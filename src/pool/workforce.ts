import type { Outcome, Task } from '../scorer/task.ts';

export interface PoolStatus {
  /** Processes that are ready for work. */
  processes: number;
  crashes: number;
  queuedTokens: number;
  batches: number;
}

/** Whose line a task waits in. */
export interface Caller {
  signal?: AbortSignal;
}

export type Submit = <T extends Task>(task: T, cost: number, caller: Caller) => Promise<Outcome<T>>;

/** Whoever turns tasks into outcomes: processes on this machine, or workers behind a queue. */
export interface Workforce {
  /** How many cores' worth of work to keep in flight. */
  readonly size: number;
  readonly status: PoolStatus;
  /** Resolves with the reason when it is closed, or can no longer work. */
  readonly ended: Promise<unknown>;
  submit: Submit;
  /** Gets ready now, and not when the work first needs it. */
  fill(): Promise<void>;
  close(): Promise<void>;
}
