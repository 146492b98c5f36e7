import { failure, failureOf } from '../analyzer/failure.ts';
import { HustingsError } from '../errors.ts';
import type { Document, InputFile, Part } from './document.ts';
import { conversionOf, extensionOf, formatOf } from './formats.ts';
import { joined, type Metadata } from './metadata.ts';
import { openTable } from './open-table.ts';
import { rowParts, textColumns } from './table-documents.ts';
import { nameOf, openText, peek, unreadable } from './text.ts';

export interface ReadOptions {
  /** The column of a table that holds its texts. */
  textColumn?: string;
  metadata?: Metadata;
  /** Hears of progress through the files, in bytes that add up to their sizes. */
  onBytes?: (count: number) => void;
}

/** The documents of `files`, in order. A file that is not ignored gives at least one, if only with an `error`. */
export async function* readDocuments(
  files: readonly InputFile[],
  { textColumn, metadata, onBytes }: ReadOptions = {},
): AsyncGenerator<Document> {
  const wanted = files.filter(({ ignored }) => !ignored);
  const joins = metadata?.join(wanted);
  for (const file of wanted) {
    let left = file.bytes;
    const advance = (count: number): void => {
      const step = Math.min(Math.round(count), left);
      left -= step;
      if (step > 0) onBytes?.(step);
    };
    for await (const { place, ...part } of accountFor(file, partsOf(file, textColumn, advance))) {
      const name = place === undefined ? file.name : `${file.name}#${place}`;
      yield { text: [], ...part, name, file, metadata: joined(part.metadata ?? {}, joins?.get(file)) };
    }
    advance(left);
  }
}

/** Whether a file's documents may bring metadata of their own. */
export function hasColumns(file: InputFile, { textColumn }: ReadOptions = {}): boolean {
  return /^(?:lines|xlsx|parquet|json|markdown)$/.test(formatOf(file, textColumn) ?? '');
}

async function* accountFor(file: InputFile, parts: AsyncIterable<Part>): AsyncGenerator<Part> {
  let isEmpty = true;
  try {
    for await (const part of parts) {
      isEmpty = false;
      yield part;
    }
    if (isEmpty) yield failure('no_text', `${nameOf(file.path)} has no text.`);
  } catch (error) {
    yield failureOf(unreadable(file.path, error));
  }
}

async function* partsOf(
  file: InputFile,
  textColumn: string | undefined,
  advance: (count: number) => void,
): AsyncGenerator<Part> {
  const { path, fault } = file;
  if (fault) throw new Error(fault);
  const format = formatOf(file, textColumn);
  if (format === 'lines' || format === 'parquet')
    return yield* rowParts(await openTable(path, textColumns(textColumn), advance), file, textColumn);
  if (format !== 'text') {
    const advice = conversionOf(path) ?? 'if it is plain text, call it .txt';
    const kind = extensionOf(path).toUpperCase();
    throw new HustingsError(
      'unknown_format',
      `Cannot read ${path}: ${kind} is not a known format; ${advice}.`,
    );
  }
  const { head, whole } = await peek(openText(path, advance), (text) => /\p{L}/u.test(text));
  if (/\p{L}/u.test(head)) yield { text: whole };
}
