import { createWriteStream, existsSync, renameSync, rmSync, statSync } from 'node:fs';
import { dirname, extname } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { HustingsError } from '../errors.ts';

export interface OutputOptions {
  out?: string;
  format?: string;
  force?: boolean;
}

const EXTENSIONS: Record<string, string> = { ndjson: 'jsonl', txt: 'table' };

/** Where a command's results go, and in which of its formats. Made before any work, so that a refusal costs none. */
export class Destination<Format extends string> {
  readonly format: Format;
  readonly isTerminal: boolean;
  readonly #path?: string;

  /** The first of the `formats` is for a terminal, and the second for a pipe. */
  constructor({ out, format, force }: OutputOptions, formats: readonly Format[]) {
    const extension = out && extname(out).slice(1).toLowerCase();
    this.isTerminal = out === undefined && process.stdout.isTTY;
    const wanted =
      format ?? (extension ? (EXTENSIONS[extension] ?? extension) : formats[this.isTerminal ? 0 : 1]);
    const known = formats.find((name) => name === wanted);
    if (!known)
      refuse(`Cannot write "${wanted}"; the formats are ${formats.join(', ')}. Choose one with --format.`);
    if (out !== undefined) checkPath(out, force);
    this.format = known;
    this.#path = out;
  }

  /** A file appears only when it is whole. CSV in a file gets the mark by which Excel knows UTF-8. */
  async write(chunks: AsyncIterable<string> | Iterable<string>): Promise<void> {
    if (this.#path === undefined) return pipeline(chunks, process.stdout, { end: false });
    const partial = `${this.#path}.${process.pid}.partial`;
    const discard = (): void => rmSync(partial, { force: true });
    process.once('exit', discard);
    const file = createWriteStream(partial);
    if (this.format === 'csv' || this.format === 'tsv') file.write('\uFEFF');
    await pipeline(chunks, file);
    renameSync(partial, this.#path);
  }
}

function checkPath(path: string, force?: boolean): void {
  if (!existsSync(dirname(path))) refuse(`Cannot write ${path}: there is no folder ${dirname(path)}.`);
  if (!existsSync(path)) return;
  if (!statSync(path).isFile()) refuse(`Cannot write ${path}: it is not a plain file.`);
  if (!force) refuse(`${path} already exists. Choose another name, or replace it with --force.`);
}

function refuse(message: string): never {
  throw new HustingsError('invalid_option', message);
}
