import { createHash } from 'node:crypto';
import { appendFileSync, readSync } from 'node:fs';
import type { FileHandle } from 'node:fs/promises';
import { HustingsError } from '../errors.ts';
import type { Submit } from '../pool/workforce.ts';
import type { Outcome, Task } from '../scorer/task.ts';
import { VERSION } from '../version.ts';
import { LargeMap } from './large-map.ts';

/** Where an entry's line lies. */
type Place = readonly [fd: number, offset: number, bytes: number];

/**
 * Remembers each task's outcome on disk, a line each, so that no task is scored twice: neither a repeated sentence,
 * nor one that a broken run had done. A run is thus resumed by running it again, and its rows cannot differ.
 */
export class Journal {
  readonly #places = new LargeMap<Place>();
  readonly #pending = new Map<string, Promise<Outcome>>();
  #written = 0;
  #fault?: unknown;

  /** `file` must be empty, and open for appending and reading. */
  constructor(private readonly file: FileHandle) {}

  /** Takes in an earlier run's file, less any line that a crash tore. Gives the number of its entries. */
  async recall(earlier: FileHandle): Promise<number> {
    let [offset, count] = [0, 0];
    // In Latin-1 a character is a byte.
    for await (const line of earlier.readLines({ start: 0, encoding: 'latin1', autoClose: false })) {
      const key = keyIn(line);
      if (key) this.#places.set(key, [earlier.fd, offset, line.length]);
      offset += line.length + 1;
      count += Number(key !== undefined);
    }
    return count;
  }

  /** Passes on to `submit` only the tasks that it has not met. */
  relay(submit: Submit): Submit {
    const remembering = async (...[task, cost, caller]: Parameters<Submit>): Promise<Outcome> => {
      caller.signal?.throwIfAborted();
      const key = keyOf(task);
      const place = this.#places.get(key);
      if (place) return read(place);
      const pending =
        this.#pending.get(key) ?? submit(task, cost, caller).then((done) => this.#keep(key, done));
      this.#pending.set(key, pending);
      return pending;
    };
    return remembering as Submit;
  }

  /** Call it before the file is closed: outcomes may still arrive. */
  stop(reason: unknown = new HustingsError('closed', 'The run is over.')): void {
    this.#fault ??= reason;
  }

  #keep(key: string, outcome: Outcome): Outcome {
    this.#pending.delete(key);
    if (this.#fault) throw this.#fault;
    // A crash may have been the machine's fault, so the next run tries again.
    if ('error' in outcome && outcome.error.code === 'inference_failed') return outcome;
    const line = Buffer.from(`${JSON.stringify([key, outcome])}\n`);
    try {
      appendFileSync(this.file.fd, line);
    } catch (error) {
      this.stop(error);
      throw error;
    }
    this.#places.set(key, [this.file.fd, this.#written, line.length]);
    this.#written += line.length;
    return outcome;
  }
}

/** Another release may score differently, so its outcomes are not found, and are not mixed with this one's. */
function keyOf(task: Task): string {
  return createHash('sha1').update(VERSION).update(JSON.stringify(task)).digest('base64');
}

function keyIn(line: string): string | undefined {
  try {
    return JSON.parse(line)[0];
  } catch {
    return undefined;
  }
}

function read([fd, offset, bytes]: Place): Outcome {
  const line = Buffer.allocUnsafe(bytes);
  readSync(fd, line, 0, bytes, offset);
  return JSON.parse(line.toString())[1];
}
