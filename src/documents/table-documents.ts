import { failure } from '../analyzer/failure.ts';
import { HustingsError } from '../errors.ts';
import type { InputFile, Part } from './document.ts';
import { textColumns } from './pairs.ts';
import { findColumn, missingColumnMessage, type Table } from './table.ts';
import { hasLetters, nameOf } from './text.ts';

/** Rows of JSON may differ. If none of this many has a text, the fault is the file's and not each row's. */
const PATIENCE = 1000;

/** Each row is a document, and its other columns are its metadata. */
export async function* rowParts(
  { rows, unread = [] }: Table,
  file: InputFile,
  textColumn?: string,
): AsyncGenerator<Part> {
  const names = textColumns(textColumn).text;
  let textless: Part[] | undefined = [];
  let place = 0;
  for await (const { values, error } of rows) {
    if (++place === 1 && (file.found || !textColumn)) refuseResults(values, file);
    const column = findColumn(Object.keys(values), names);
    if (error || column === undefined) {
      const missing = failure('invalid_file', missingColumnMessage('text', names, Object.keys(values)));
      const part = { place, metadata: values, error: error ?? missing.error };
      if (!textless || (error && textless.length === 0)) yield part;
      else if (textless.push(part) === PATIENCE) break;
      continue;
    }
    yield* textless ?? [];
    textless = undefined;
    const { [column]: cell, ...metadata } = values;
    yield { place, metadata, ...textIn(cell) };
  }
  if (textless?.length)
    throw new HustingsError('invalid_file', `${nameOf(file)}: ${textless[0].error?.message}`);
  for (const { sheet, message } of unread)
    yield { place: `sheet ${sheet}`, ...failure('invalid_file', message) };
}

function textIn(cell: unknown): Part {
  if (typeof cell === 'object' && cell !== null)
    return failure('invalid_file', "The row's text is a list or an object, and not a string.");
  const text = String(cell ?? '');
  return hasLetters(text) ? { text: [text] } : failure('no_text', "The row's text has no words.");
}

/** Results repeat a sentence for each of its aspects, so scoring them again would inflate every count. */
function refuseResults(values: object, file: InputFile): void {
  const has = (...columns: string[]): boolean => columns.every((column) => Object.hasOwn(values, column));
  if (!has('rowId', 'document', 'aspect') && !has('label', 'mention', 'decidedBy')) return;
  throw new HustingsError(
    'invalid_file',
    `${nameOf(file)} holds results of Hustings, so it is not scored again. To score it anyway, name it and give --text-column.`,
  );
}
