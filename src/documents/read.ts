import { failure, failureOf } from '../analyzer/failure.ts';
import { HustingsError } from '../errors.ts';
import { beginsAsTable } from './delimited.ts';
import type { Document, InputFile, Part } from './document.ts';
import { conversionOf, extensionOf, formatOf } from './formats.ts';
import { joined, type Metadata } from './metadata.ts';
import { openTable } from './open-table.ts';
import { pacedParts, pacedTable } from './paced.ts';
import { textColumns } from './pairs.ts';
import { rowParts } from './table-documents.ts';
import { hasLetters, nameOf, openText, peek, STANDARD_INPUT, unreadable } from './text.ts';
import { type Extracted, extract, isWhole } from './whole/extract.ts';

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
  const begin = (file?: InputFile): Promise<Extracted> | undefined => {
    const format = file && !file.fault ? formatOf(file, textColumn) : undefined;
    if (!file || !isWhole(format)) return undefined;
    const extracting = extract({ format, path: file.path, name: file.name, wanted: textColumns(textColumn) });
    // Its failure is met when its turn comes.
    extracting.catch(() => {});
    return extracting;
  };
  let next = begin(wanted[0]);
  for (const [at, file] of wanted.entries()) {
    let left = file.bytes;
    const advance = (count: number): void => {
      const step = Math.min(Math.round(count), left);
      left -= step;
      if (step > 0) onBytes?.(step);
    };
    const parts = partsOf(file, textColumn, advance, next);
    // The next file is extracted while this one is scored.
    next = begin(wanted[at + 1]);
    for await (const { place, ...part } of accountFor(file, parts)) {
      const name = place === undefined ? file.name : `${file.name}#${place}`;
      yield { text: [], ...part, name, file, metadata: joined(part.metadata ?? {}, joins?.get(file)) };
    }
    advance(left);
  }
}

/** Whether a file's documents may bring metadata of their own. */
export function hasColumns(file: InputFile, { textColumn }: ReadOptions = {}): boolean {
  return /^(?:lines|xlsx|parquet|json|markdown|html)$/.test(formatOf(file, textColumn) ?? '');
}

async function* accountFor(file: InputFile, parts: AsyncIterable<Part>): AsyncGenerator<Part> {
  let isEmpty = true;
  try {
    for await (const part of parts) {
      isEmpty = false;
      yield part;
    }
    if (isEmpty) yield failure('no_text', `${nameOf(file)} has no text.`);
  } catch (error) {
    yield failureOf(unreadable(file, error));
  }
}

async function* partsOf(
  file: InputFile,
  textColumn: string | undefined,
  advance: (count: number) => void,
  extracting?: Promise<Extracted>,
): AsyncGenerator<Part> {
  const { path, fault } = file;
  if (fault) throw new Error(fault);
  const format = formatOf(file, textColumn);
  if (extracting) {
    const extracted = await extracting;
    if (extracted.table) yield* rowParts(pacedTable(extracted, advance), file, textColumn);
    else yield* pacedParts(extracted, advance);
  } else if (format === 'text') yield* plainParts(file, textColumn, advance);
  else if (format) yield* rowParts(await openTable(file, textColumns(textColumn), advance), file, textColumn);
  else {
    const advice = conversionOf(path) ?? 'if it is plain text, call it .txt';
    throw unknownFormat(file, `${extensionOf(path).toUpperCase()} is not a known format; ${advice}`);
  }
}

async function* plainParts(
  file: InputFile,
  textColumn: string | undefined,
  advance: (count: number) => void,
): AsyncGenerator<Part> {
  const { head, whole } = await peek(openText(file, advance), (_, chunk) => hasLetters(chunk));
  // Markup and tables decode as text, but reading them as prose would give numbers that only look right.
  const [, kind] = /^\s*(?:%|\{\\|<(?:\?|!doctype )?)(pdf|rtf|html|xml)(?![a-z])/i.exec(head) ?? [];
  if (kind)
    throw unknownFormat(file, `it is ${kind.toUpperCase()} and not plain text; give it its extension`);
  if (beginsAsTable(head, textColumns(textColumn))) {
    const advice = file.path === STANDARD_INPUT ? 'give --text-column' : 'call it .csv';
    throw unknownFormat(file, `it is a table and not plain text; ${advice}`);
  }
  if (hasLetters(head)) yield { text: whole };
}

function unknownFormat(file: InputFile, reason: string): HustingsError {
  return new HustingsError('unknown_format', `Cannot read ${nameOf(file)}: ${reason}.`);
}
