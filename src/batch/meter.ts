import { statSync } from 'node:fs';

export interface RunProgress {
  rows: number;
  /** From 0 to 1. Null if the input's size is unknown, as a pipe's is. */
  fraction: number | null;
  /** Null until there is a pace to go by. */
  secondsLeft: number | null;
}

const STEADY_SECONDS = 2;

/** How far a run is. Reading runs ahead of scoring, so the bytes read count by the share of them that is done. */
export class Meter {
  rows = 0;
  /** In any unit of the input's own, such as characters or rows. */
  read = 0;
  done = 0;
  #bytes = 0;
  #furthest = 0;
  #origin?: { time: number; fraction: number };

  constructor(private readonly totalBytes: number) {}

  readonly onBytes = (count: number): void => {
    this.#bytes += count;
  };

  /** The pace is measured from the first call, so that what a resumed run only replays does not flatter it. */
  startClock(): void {
    this.#origin ??= { time: performance.now(), fraction: this.#fraction() };
  }

  get progress(): RunProgress {
    if (this.totalBytes === 0) return { rows: this.rows, fraction: null, secondsLeft: null };
    const fraction = this.#fraction();
    const { time = Number.POSITIVE_INFINITY, fraction: first = 1 } = this.#origin ?? {};
    const seconds = (performance.now() - time) / 1000;
    const hasPace = seconds >= STEADY_SECONDS && fraction > first;
    const secondsLeft = hasPace ? Math.ceil((seconds * (1 - fraction)) / (fraction - first)) : null;
    return { rows: this.rows, fraction, secondsLeft };
  }

  #fraction(): number {
    const share = this.read > 0 ? this.done / this.read : Number(this.rows > 0);
    this.#furthest = Math.min(1, Math.max(this.#furthest, (share * this.#bytes) / (this.totalBytes || 1)));
    return this.#furthest;
  }
}

export function sizeOf(path: string): number {
  return statSync(path, { throwIfNoEntry: false })?.size ?? 0;
}
