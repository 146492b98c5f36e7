import { readdirSync, readFileSync, renameSync, statSync, writeFileSync } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import { join, sep } from 'node:path';
import { checkpointPathOf } from '../batch/checkpoint.ts';
import { HustingsError } from '../errors.ts';
import { sum } from '../stats/vectors.ts';
import { JOB_FORMAT, type StoredJob } from './job.ts';

/** A folder is renamed before it is removed, so that a crash leaves no half of a job. */
export const DELETED = '.deleted';

/** Gives undefined for a file or folder that is not there, as another server may remove one at any time. */
export function unlessMissing<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch (error) {
    if (['ENOENT', 'ENOTDIR'].includes((error as NodeJS.ErrnoException).code ?? '')) return undefined;
    throw error;
  }
}

/** One job's place on disk. */
export class JobFolder {
  readonly upload: string;
  readonly files: string;
  readonly results: string;
  readonly #state: string;

  constructor(readonly path: string) {
    this.upload = join(path, 'upload');
    this.files = join(this.upload, 'files');
    this.results = join(path, 'results.jsonl');
    this.#state = join(path, 'job.json');
  }

  /** Undefined until the upload is whole. */
  read(): StoredJob | undefined {
    const text = unlessMissing(() => readFileSync(this.#state, 'utf8'));
    if (text === undefined) return undefined;
    try {
      const job: StoredJob = JSON.parse(text);
      if (job.format === JOB_FORMAT) return job;
    } catch {}
    throw new HustingsError('conflict', 'The job is damaged, or was stored by a later version of Hustings.');
  }

  /** Synchronous, so that states reach the disk in their order. */
  save(job: StoredJob): void {
    writeFileSync(`${this.#state}.new`, JSON.stringify(job), { flush: true });
    renameSync(`${this.#state}.new`, this.#state);
  }

  /** The bytes of all but the upload. */
  outputBytes(): number {
    const sizes = [this.path, checkpointPathOf(this.results)].flatMap((folder) =>
      (unlessMissing(() => readdirSync(folder)) ?? []).map(
        (name) => statSync(join(folder, name), { throwIfNoEntry: false })?.size ?? 0,
      ),
    );
    return sum(sizes);
  }

  /** A client knows its files by the names that it gave them, and not by where they lie. */
  withoutPaths(text: string): string {
    const parts = ['files', 'metadata', 'codebook'].map((part) => join(this.upload, part));
    const named = parts.reduce((rest, path) => rest.replaceAll(path + sep, ''), text);
    return named.replaceAll(this.files, 'The upload').replaceAll(this.path + sep, '');
  }

  async remove(): Promise<void> {
    await rename(this.path, this.path + DELETED).catch((error) => {
      if (error.code !== 'ENOENT') throw error;
    });
    await removeAll(this.path + DELETED);
  }
}

export function removeAll(path: string): Promise<void> {
  return rm(path, { recursive: true, force: true });
}
