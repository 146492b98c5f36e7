import { randomUUID } from 'node:crypto';
import { mkdirSync, readdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { attempt } from '../analyzer/failure.ts';
import { HustingsError } from '../errors.ts';
import { DELETED, JobFolder, removeAll } from './folder.ts';
import { isOver, type StoredJob } from './job.ts';

const ID = /^[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}$/;

/** The jobs in a data folder, which other servers may share. Nothing is written before the first upload. */
export class JobStore {
  readonly #root: string;
  /** These no longer change. */
  readonly #finished = new Map<string, StoredJob>();

  constructor(dataDir: string) {
    this.#root = resolve(dataDir, 'jobs');
  }

  create(): string {
    const id = randomUUID();
    try {
      mkdirSync(this.folderOf(id).path, { recursive: true, mode: 0o700 });
      return id;
    } catch (cause) {
      const reason = `The server cannot write to its --data-dir (${(cause as NodeJS.ErrnoException).code}).`;
      throw new HustingsError('closed', reason, { cause });
    }
  }

  folderOf(id: string): JobFolder {
    if (!ID.test(id)) throw noSuchJob();
    return new JobFolder(join(this.#root, id));
  }

  /** Each folder that this version can use, with its job unless that is still being uploaded. */
  entries(): Array<[id: string, job: StoredJob | undefined]> {
    const ids = new Set(this.#names().filter((name) => ID.test(name)));
    for (const id of this.#finished.keys()) if (!ids.has(id)) this.#finished.delete(id);
    return [...ids].flatMap((id) => {
      const read = attempt(() => ({ job: this.#finished.get(id) ?? this.folderOf(id).read() }));
      if ('error' in read) return [];
      if (read.job && isOver(read.job)) this.#finished.set(id, read.job);
      return [[id, read.job]];
    });
  }

  /** Finishes removals that a crash broke off. */
  async sweep(): Promise<void> {
    for (const name of this.#names()) if (name.endsWith(DELETED)) await removeAll(join(this.#root, name));
  }

  /** A server that has no use for jobs must work without a home folder. An upload tells of the fault. */
  #names(): string[] {
    try {
      return readdirSync(this.#root);
    } catch {
      return [];
    }
  }
}

export function noSuchJob(): HustingsError {
  return new HustingsError('not_found', 'There is no such job.');
}
