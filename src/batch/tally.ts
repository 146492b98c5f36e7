import type { Failure } from '../analyzer/types.ts';
import type { InputFile } from '../documents/document.ts';
import type { InputRecord, RunManifest } from '../results/manifest.ts';

/** Counts rows and their errors, by cause and by file. */
export class Tally {
  rows = 0;
  readonly errors: RunManifest['errors'] = {};
  readonly firstErrors: RunManifest['firstErrors'] = {};
  readonly #scored = new Set<InputFile | undefined>();
  readonly #faults = new Map<InputFile | undefined, Failure['error']>();

  count({ error }: Partial<Pick<Failure, 'error'>>, file?: InputFile): void {
    this.rows++;
    if (!error) return void this.#scored.add(file);
    this.errors[error.code] = (this.errors[error.code] ?? 0) + 1;
    this.firstErrors[error.code] ??= `row ${this.rows}: ${error.message}`;
    if (!this.#faults.has(file)) this.#faults.set(file, error);
  }

  recordOf(file: InputFile, sha256: string | null = null): InputRecord {
    const { name, bytes, ignored } = file;
    if (ignored) return { name, bytes, sha256, status: 'ignored', reason: ignored };
    const error = this.#faults.get(file);
    if (!error) return { name, bytes, sha256, status: 'scored' };
    return { name, bytes, sha256, status: this.#scored.has(file) ? 'partly' : 'skipped', error };
  }
}
