import { type ChildProcess, fork } from 'node:child_process';
import { HustingsError } from '../errors.ts';
import type { Loaded, ScorerSetup } from '../scorer/task.ts';
import type { FromChild, ToChild } from './messages.ts';
import type { Job } from './queue.ts';

export interface WorkerEvents {
  /** It has room for more work. */
  onFree(): void;
  /** It died, with these jobs unfinished. */
  onExit(orphans: Job[]): void;
}

/** The parent's end of one inference process. It is a process, as killing a thread mid-run aborts its host. */
export class Worker {
  /** Rejects if it cannot load what it was given. */
  readonly loaded: Promise<Loaded>;
  readonly exited: Promise<void>;
  readonly #child: ChildProcess;
  readonly #batches = new Map<number, Job[]>();
  #sent = 0;

  constructor(entry: string, setup: Promise<ScorerSetup>, events: WorkerEvents) {
    this.#child = fork(entry, {
      // The host's flags, such as --inspect or --eval, are not meant for it. A small nursery keeps it lean.
      execArgv: ['--max-semi-space-size=4'],
      env: { ...process.env, ORT_DISABLE_TELEMETRY: '1', MALLOC_ARENA_MAX: '1' },
      serialization: 'advanced',
      stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
    });
    this.exited = new Promise((resolve) => this.#child.once('close', () => resolve()));
    this.exited.then(() => events.onExit([...this.#batches.values()].flat()));
    this.loaded = new Promise((resolve, reject) => {
      setup.then((value) => this.#send({ setup: value }), reject);
      this.#child.on('error', reject);
      this.exited.then(() =>
        reject(new HustingsError('inference_failed', 'An inference process died as it started.')),
      );
      this.#child.on('message', (message: FromChild) => {
        if ('error' in message) return reject(new HustingsError(message.error.code, message.error.message));
        if ('loaded' in message) resolve(message.loaded);
        else this.#finish(message);
        this.#holdHost(this.#batches.size > 0);
        events.onFree();
      });
    });
  }

  get batches(): Job[][] {
    return [...this.#batches.values()];
  }

  run(jobs: Job[]): void {
    this.#batches.set(++this.#sent, jobs);
    this.#holdHost(true);
    this.#send({ batch: this.#sent, tasks: jobs.map(({ task }) => task) });
  }

  kill(): Promise<void> {
    this.#holdHost(true);
    this.#child.kill('SIGKILL');
    return this.exited;
  }

  #finish({ batch, outcomes }: Extract<FromChild, { batch: number }>): void {
    for (const [index, job] of (this.#batches.get(batch) ?? []).entries()) job.resolve(outcomes[index]);
    this.#batches.delete(batch);
  }

  /** A message that cannot be sent means that the process is dying, which `onExit` deals with. */
  #send(message: ToChild): void {
    this.#child.send(message, () => {});
  }

  /** An idle process does not keep alive a program that forgot to close its analyzer. */
  #holdHost(hold: boolean): void {
    const action = hold ? 'ref' : 'unref';
    this.#child[action]();
    this.#child.channel?.[action]();
  }
}
