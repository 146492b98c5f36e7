import { createRequire } from 'node:module';
import type * as CliProgress from 'cli-progress';
import type { Failure } from '../analyzer/types.ts';
import { Meter, type RunProgress, sizeOf } from '../batch/meter.ts';
import { Tally } from '../batch/tally.ts';
import type { RunManifest } from '../results/manifest.ts';
import { printable } from './table.ts';

/** Work shorter than this shows no progress. */
const QUIET_MS = 1500;
/** Off a terminal, progress is a line in a log now and then. */
const LOG_MS = 15_000;

/** Shows how far a long run is. */
export class Bar {
  readonly #timer?: NodeJS.Timeout;
  #bar?: CliProgress.SingleBar;
  #latest: Partial<RunProgress>;

  /** It is `hidden` where results go to the same terminal, and are their own progress. A `stage` counts no rows. */
  constructor(
    hidden: boolean,
    private readonly stage?: string,
  ) {
    this.#latest = stage ? { fraction: 0 } : { rows: 0 };
    if (!hidden)
      this.#timer = setTimeout(() => this.#show(), process.stderr.isTTY ? QUIET_MS : LOG_MS).unref();
  }

  readonly update = (progress: Partial<RunProgress>): void => {
    this.#latest = progress;
  };

  stop(): void {
    clearTimeout(this.#timer);
    this.#bar?.stop();
  }

  #show(): void {
    // Not `import`, which takes several turns of the event loop: busy work may give only a few.
    const { SingleBar, Format, Presets }: typeof CliProgress = createRequire(import.meta.url)('cli-progress');
    this.#bar = new SingleBar(
      {
        format: (options) => {
          const { rows, fraction = null, secondsLeft = null } = this.#latest;
          const parts = [
            fraction !== null && `${Format.BarFormat(fraction, options)} ${Math.floor(100 * fraction)}%`,
            rows !== undefined && `${rows} rows done`,
            secondsLeft !== null && `${durationOf(secondsLeft)} left`,
          ];
          return `${this.stage ?? ''} ${parts.filter(Boolean).join(', ')}`.trimStart();
        },
        clearOnComplete: true,
        noTTYOutput: true,
        notTTYSchedule: LOG_MS,
        linewrap: true,
        barsize: 30,
      },
      Presets.legacy,
    );
    this.#bar.start(1, 0);
  }
}

function durationOf(seconds: number): string {
  const minutes = Math.round(seconds / 60);
  if (seconds < 100) return `${seconds} s`;
  return minutes < 100 ? `${minutes} min` : `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}

/** Counts the errors by cause on standard error, and sets the exit status. */
export function reportErrors(
  rows: number,
  { errors, firstErrors }: Pick<RunManifest, 'errors' | 'firstErrors'>,
): void {
  const failed = Object.values(errors).reduce((total, count) => total + count, 0);
  if (failed === 0) return;
  console.error(`${failed} of ${rows} rows could not be scored:`);
  for (const [code, first] of Object.entries(firstErrors))
    console.error(`  ${errors[code as keyof typeof errors]} ${code}, first in ${printable(first)}`);
  process.exitCode = 2;
}

/** A bar and a count of errors, for a command that reads `paths` and gives rows. */
export class Progress {
  readonly #meter: Meter;
  readonly #bar: Bar;
  readonly #tally = new Tally();
  readonly onBytes: Meter['onBytes'];

  constructor(paths: readonly string[], hidden: boolean) {
    this.#meter = new Meter(paths.reduce((total, path) => total + sizeOf(path), 0));
    this.#bar = new Bar(hidden);
    this.onBytes = this.#meter.onBytes;
  }

  count(result: Partial<Pick<Failure, 'error'>>): void {
    this.#tally.count(result);
    this.#meter.rows++;
    this.#meter.startClock();
    this.#bar.update(this.#meter.progress);
  }

  finish(): void {
    this.#bar.stop();
    reportErrors(this.#tally.rows, this.#tally);
  }
}
