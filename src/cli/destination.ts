import { pipeline } from 'node:stream/promises';
import {
  encodeRows,
  FILE_FORMATS,
  type FileFormat,
  formatOf,
  type Layout,
  type Rows,
} from '../documents/write.ts';
import { type Chunks, checkWritable, writeWhole } from '../documents/write-whole.ts';
import { HustingsError } from '../errors.ts';
import { streamTable } from './table.ts';

export const ROW_FORMATS = ['table', ...FILE_FORMATS] as const;

export type RowFormat = (typeof ROW_FORMATS)[number];

export interface OutputOptions {
  out?: string;
  format?: string;
  force?: boolean;
}

/** Where a command's results go, and in which of its formats. Made before any work, so that a refusal costs none. */
export class Destination<Format extends string> {
  readonly format: Format;
  readonly isTerminal: boolean;
  readonly #path?: string;

  /** The first of the `formats` is for a terminal, and the second for a pipe. */
  constructor({ out, format, force }: OutputOptions, formats: readonly Format[]) {
    this.isTerminal = out === undefined && process.stdout.isTTY;
    this.format = formatOf({ out, format }, formats, formats[this.isTerminal ? 0 : 1]);
    if (this.isTerminal && ['xlsx', 'parquet'].includes(this.format))
      throw new HustingsError(
        'invalid_option',
        `A terminal cannot show ${this.format}. Name a file with --out.`,
      );
    if (out !== undefined) checkWritable(out, force);
    this.#path = out;
  }

  /** A file appears only when it is whole. */
  write(chunks: Chunks): Promise<void> {
    if (this.#path === undefined) return pipeline(chunks, process.stdout, { end: false });
    return writeWhole(this.#path, chunks);
  }

  /** Flat rows, in any of `ROW_FORMATS`. */
  writeRows(rows: Rows, layout: Layout): Promise<void> {
    if (this.format === 'table') return this.write(streamTable(rows, layout.columns));
    const format = this.format as FileFormat;
    return this.write(encodeRows(rows, { ...layout, format, isPiped: this.#path === undefined }));
  }
}
