import { statSync } from 'node:fs';
import type { SingleBar } from 'cli-progress';
import type { Failure } from '../analyzer/types.ts';
import { printable } from './table.ts';

/** Work shorter than this shows no progress. */
const QUIET_MS = 1500;
/** Off a terminal, progress is a line in a log now and then. */
const LOG_MS = 15_000;

/** Counts rows and their errors, shows how far a long run is, and sets the exit status at its end. */
export class Progress {
  readonly #errors = new Map<string, { count: number; first: string }>();
  readonly #timer?: NodeJS.Timeout;
  readonly #totalBytes: number;
  #bar?: SingleBar;
  #isOver = false;
  #bytes = 0;
  #rows = 0;

  /** It is `hidden` where results go to the same terminal, and are their own progress. */
  constructor(paths: readonly string[], hidden: boolean) {
    this.#totalBytes = paths.reduce(
      (total, path) => total + (statSync(path, { throwIfNoEntry: false })?.size ?? 0),
      0,
    );
    if (!hidden)
      this.#timer = setTimeout(() => this.#show(), process.stderr.isTTY ? QUIET_MS : LOG_MS).unref();
  }

  readonly onBytes = (count: number): void => {
    this.#bytes += count;
  };

  count({ error }: Partial<Pick<Failure, 'error'>>): void {
    this.#rows++;
    if (error) {
      const { count, first } = this.#errors.get(error.code) ?? {
        count: 0,
        first: `row ${this.#rows}: ${error.message}`,
      };
      this.#errors.set(error.code, { count: count + 1, first });
    }
    this.#bar?.update(Math.min(this.#bytes, this.#totalBytes), { rows: this.#rows });
  }

  finish(): void {
    clearTimeout(this.#timer);
    this.#isOver = true;
    this.#bar?.stop();
    if (this.#errors.size === 0) return;
    const failed = [...this.#errors.values()].reduce((total, { count }) => total + count, 0);
    console.error(`${failed} of ${this.#rows} rows could not be scored:`);
    for (const [code, { count, first }] of this.#errors)
      console.error(`  ${count} ${code}, first in ${printable(first)}`);
    process.exitCode = 2;
  }

  async #show(): Promise<void> {
    const { SingleBar } = (await import('cli-progress')).default;
    if (this.#isOver) return;
    const format = this.#totalBytes > 0 ? '{bar} {percentage}% read, {rows} rows done' : '{rows} rows done';
    this.#bar = new SingleBar({
      format,
      clearOnComplete: true,
      noTTYOutput: true,
      notTTYSchedule: LOG_MS,
      linewrap: true,
    });
    this.#bar.start(this.#totalBytes, this.#bytes, { rows: this.#rows });
  }
}
