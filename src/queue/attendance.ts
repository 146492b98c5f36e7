import { HustingsError } from '../errors.ts';
import { sum } from '../stats/vectors.ts';
import type { Notify } from './connect.ts';
import { type Build, describeBuild, queueOf } from './protocol.ts';
import type { Member } from './roster.ts';

/** Heartbeats that a run waits among unfit workers, as a fit one may be starting. */
const PATIENCE = 10;
/** A run that has had a fit worker waits longer, as that one may be restarting. */
const LONG_PATIENCE = 120;

/** Follows which workers a run has, and says when it has none. */
export class Attendance {
  /** Of the workers that fit. */
  cores = 0;
  #patience = PATIENCE;
  #refusals = 0;
  #said?: string;

  constructor(
    private readonly build: Build,
    private readonly notify: Notify,
  ) {}

  /** Called at each heartbeat. Gives a fault when work has waited too long with only unfit workers there. */
  take(workers: readonly Member[], hasWork: boolean): HustingsError | undefined {
    const fit = workers.filter(({ build }) => queueOf(build) === queueOf(this.build));
    this.cores = sum(fit.map(({ cores }) => cores));
    if (fit.length > 0) {
      if (this.#said) this.notify('A worker has joined.');
      [this.#said, this.#refusals, this.#patience] = [undefined, 0, LONG_PATIENCE];
    }
    if (fit.length > 0 || !hasWork) return undefined;

    const theirs = [...new Set(workers.map(({ build }) => describeBuild(build)))].sort().join(', or ');
    const refusal = `The workers refuse this run: it has ${describeBuild(this.build)}, and they have ${theirs}.`;
    this.#refusals = workers.length > 0 ? this.#refusals + 1 : 0;
    if (this.#refusals > this.#patience) return new HustingsError('mismatch', refusal);
    const notice =
      workers.length > 0
        ? `${refusal} Waiting a little for one that fits.`
        : 'Waiting for a worker: start one with "hustings worker --redis URL".';
    if (notice !== this.#said) this.notify(notice);
    this.#said = notice;
    return undefined;
  }
}
