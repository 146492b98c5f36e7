import { isAscii } from 'node:buffer';
import { createReadStream } from 'node:fs';
import { pipeline, type Readable } from 'node:stream';
import { TextDecoder } from 'node:util';
import { createGunzip } from 'node:zlib';
import { HustingsError, messageOf } from '../errors.ts';

export const STANDARD_INPUT = '-';

/** What Russian and English text is saved in. */
const ENCODINGS = /^(?:UTF-8|UTF-16..|windows-125[12]|KOI8-R|ISO-8859-1)$/;

export function nameOf(path: string): string {
  return path === STANDARD_INPUT ? 'standard input' : path;
}

/** A text file, or standard input, decoded as it streams. `onBytes` hears of each chunk read from it. */
export async function* openText(path: string, onBytes?: (count: number) => void): AsyncGenerator<string> {
  try {
    const file = path === STANDARD_INPUT ? process.stdin : createReadStream(path);
    const bytes: Readable = /\.gz$/i.test(path) ? pipeline(file, createGunzip(), () => {}) : file;
    if (onBytes) file.on('data', (chunk: Buffer | string) => onBytes(chunk.length));
    yield* decode(bytes);
  } catch (cause) {
    throw new HustingsError('invalid_file', `Cannot read ${nameOf(path)}: ${reasonOf(cause)}.`, { cause });
  }
}

/** ASCII reads alike in all the encodings, so the first chunk that is not ASCII tells which it is. */
async function* decode(bytes: AsyncIterable<Buffer>): AsyncGenerator<string> {
  let decoder: TextDecoder | undefined;
  for await (const chunk of bytes) {
    if (!decoder && !isAscii(chunk)) {
      const { analyse } = await import('chardet');
      const sample = chunk.subarray(chunk.findIndex((byte) => byte > 0x7f));
      decoder = new TextDecoder(analyse(sample).find(({ name }) => ENCODINGS.test(name))?.name, {
        fatal: true,
      });
    }
    const text = decoder ? decoder.decode(chunk, { stream: true }) : chunk.toString();
    if (text.includes('\0')) throw new Error('it is not plain text; save it as UTF-8 text or CSV');
    yield text;
  }
  decoder?.decode();
}

function reasonOf(error: unknown): string {
  switch ((error as NodeJS.ErrnoException).code) {
    case 'ENOENT':
      return 'there is no such file';
    case 'EISDIR':
      return 'it is a folder, and a file is needed';
    case 'ERR_ENCODING_INVALID_ENCODED_DATA':
      return 'it is not plain text in one encoding; save it as UTF-8 text or CSV';
    default:
      return messageOf(error);
  }
}

/** Lines, without their ends. */
export async function* linesOf(chunks: AsyncIterable<string> | Iterable<string>): AsyncGenerator<string> {
  let [rest, isAfterReturn] = ['', false];
  for await (const chunk of chunks) {
    const lines = chunk.slice(isAfterReturn && chunk.startsWith('\n') ? 1 : 0).split(/\r\n?|\n/);
    isAfterReturn = chunk.endsWith('\r');
    lines[0] = rest + lines[0];
    rest = lines.pop() ?? '';
    yield* lines;
  }
  if (rest !== '') yield rest;
}

/** Reads until `isEnough` of the text has come. Gives that much, and the whole text again from its start. */
export async function peek(
  chunks: AsyncIterable<string>,
  isEnough: (head: string) => boolean,
): Promise<{ head: string; whole: AsyncIterable<string> }> {
  const iterator = chunks[Symbol.asyncIterator]();
  let head = '';
  while (!isEnough(head)) {
    const { done, value } = await iterator.next();
    if (done) break;
    head += value;
  }
  async function* whole(): AsyncGenerator<string> {
    yield head;
    yield* { [Symbol.asyncIterator]: () => iterator };
  }
  return { head, whole: whole() };
}

/** Markup and tables decode as text, but reading them as prose would give numbers that only look right. */
export function checkPlainText(path: string): void {
  const [, kind] =
    /\.(pdf|docx?|odt|rtf|html?|xml|xlsx?|csv|tsv|jsonl?|ndjson|parquet)(?:\.gz)?$/i.exec(path) ?? [];
  if (kind)
    throw new HustingsError(
      'invalid_file',
      `Cannot read ${path}: plain text is needed, not ${kind.toUpperCase()}.`,
    );
}
