import { randomUUID } from 'node:crypto';
import { readdirSync, renameSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { hostname } from 'node:os';
import { join } from 'node:path';
import { unlessMissing } from './folder.ts';

/** An owner whose file stands still through this many looks has gone. Looks, unlike clocks, stop while a laptop sleeps. */
const STILL_LOOKS = 15;
const HOST = encodeURIComponent(hostname());

/**
 * Which server runs which job. A job's folder holds one file, named for its owner, who touches it
 * every second until the job ends. Another takes over by renaming that file, which only one can do.
 */
export class Claims {
  readonly #name = `owner ${HOST} ${process.pid} ${randomUUID()}`;
  readonly #seen = new Map<string, { time: number; looks: number }>();

  make(folder: string): void {
    writeFileSync(join(folder, this.#name), '');
  }

  /** False if the job has been taken over. */
  renew(folder: string): boolean {
    return succeeds(() => utimesSync(join(folder, this.#name), new Date(), new Date()));
  }

  /** Takes the job if its owner has gone. Unless `eagerly`, it waits even for one that is known to have exited. */
  takeOver(folder: string, eagerly: boolean): boolean {
    const name = unlessMissing(() => readdirSync(folder))?.find((entry) => entry.startsWith('owner '));
    if (!name || !((eagerly && hasExited(name)) || this.#standsStill(join(folder, name)))) return false;
    this.#seen.delete(join(folder, name));
    return succeeds(() => renameSync(join(folder, name), join(folder, this.#name)));
  }

  #standsStill(path: string): boolean {
    const time = statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
    const last = this.#seen.get(path);
    const looks = last?.time === time ? last.looks + 1 : 0;
    this.#seen.set(path, { time, looks });
    return looks >= STILL_LOOKS;
  }
}

function hasExited(owner: string): boolean {
  const [, host, pid] = owner.split(' ');
  try {
    if (host === HOST) process.kill(Number(pid), 0);
    return false;
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'ESRCH';
  }
}

function succeeds(action: () => void): boolean {
  return (
    unlessMissing(() => {
      action();
      return true;
    }) ?? false
  );
}
