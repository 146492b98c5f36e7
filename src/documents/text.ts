import { isAscii, isUtf8 } from 'node:buffer';
import { createReadStream } from 'node:fs';
import { pipeline, type Readable } from 'node:stream';
import { getSystemErrorMap, TextDecoder } from 'node:util';
import { createGunzip } from 'node:zlib';
import { HustingsError, messageOf } from '../errors.ts';

export const STANDARD_INPUT = '-';

/** What Russian and English text is saved in, when it is not UTF-8. */
const ENCODINGS = /^(?:UTF-16..|windows-125[12]|KOI8-R|ISO-8859-1)$/;
/** The detector takes these for the others, and Mac Cyrillic then loses little more than its capitals. */
const MISREAD = ['cp866', 'x-mac-cyrillic', 'iso-8859-5'];
const RUSSIAN_WORD = /(?<![А-я])(?:[А-я][а-я]{3,}|[А-Я]{5,})(?![А-я])/g;

/** A path, or a file that messages call by its name, so that they do not depend on where its folder lies. */
export type Source = string | { path: string; name: string };

export function pathOf(source: Source): string {
  return typeof source === 'string' ? source : source.path;
}

export function nameOf(source: Source): string {
  if (pathOf(source) === STANDARD_INPUT) return 'standard input';
  return typeof source === 'string' ? source : source.name;
}

/** A text file, or standard input, decoded as it streams. `onBytes` hears of each chunk read from it. */
export async function* openText(source: Source, onBytes?: (count: number) => void): AsyncGenerator<string> {
  const path = pathOf(source);
  try {
    const file = path === STANDARD_INPUT ? process.stdin : createReadStream(path);
    const bytes: Readable = /\.gz$/i.test(path) ? pipeline(file, createGunzip(), () => {}) : file;
    if (onBytes) file.on('data', (chunk: Buffer | string) => onBytes(chunk.length));
    yield* decode(bytes);
  } catch (cause) {
    throw unreadable(source, cause);
  }
}

export function unreadable(source: Source, cause: unknown): HustingsError {
  if (cause instanceof HustingsError) return cause;
  return new HustingsError('invalid_file', `Cannot read ${nameOf(source)}: ${reasonOf(cause)}.`, { cause });
}

/** ASCII reads alike in all the encodings, so the first chunk that is not ASCII tells which it is. */
export async function* decode(
  bytes: AsyncIterable<Buffer> | Buffer[],
  declared?: string,
): AsyncGenerator<string> {
  let decoder: TextDecoder | undefined;
  for await (const chunk of bytes) {
    if (!decoder && !isAscii(chunk))
      decoder = new TextDecoder(await encodingOf(chunk, declared), { fatal: true });
    const text = decoder ? decoder.decode(chunk, { stream: true }) : chunk.toString();
    if (text.includes('\0')) throw new Error('it is not plain text; save it as UTF-8 text or CSV');
    yield text;
  }
  decoder?.decode();
}

/** The detector takes English with one curly quote for Windows-1252, so it is not asked about valid UTF-8. */
async function encodingOf(chunk: Buffer, declared?: string): Promise<string | undefined> {
  const sample = chunk.subarray(chunk.findIndex((byte) => byte > 0x7f));
  // The chunk may end in the middle of a character.
  const lastStart = sample.findLastIndex((byte) => byte < 0x80 || byte >= 0xc0);
  if (isUtf8(sample) || (lastStart >= 0 && isUtf8(sample.subarray(0, lastStart)))) return 'utf-8';
  if (declared) return declared;
  const head = sample.subarray(0, 1 << 16);
  // UTF-8 with a few stray bytes must be refused: in another encoding, all its other letters would be garbled.
  const asUtf8 = head.toString();
  const letters = asUtf8.replace(/\p{ASCII}/gu, '');
  if (letters.replaceAll('\uFFFD', '').length > letters.length / 2) return 'utf-8';
  refuseMisread(head);
  const { analyse } = await import('chardet');
  const detected = analyse(head).find(({ name }) => ENCODINGS.test(name))?.name;
  // A few lone signs are too little for the detector. Russian letters would come in runs.
  return detected ?? (asUtf8.includes('\uFFFD\uFFFD') ? undefined : 'windows-1252');
}

/** Refuses bytes that spell more Russian in an encoding that is not read than in those that are. */
function refuseMisread(bytes: Buffer): void {
  const lettersIn = (encoding: string): number => {
    // A row of dashes or of no-break spaces is a row of one letter in some encoding.
    const text = new TextDecoder(encoding).decode(bytes).replace(/(.)\1+/g, '$1');
    return text.match(RUSSIAN_WORD)?.join('').length ?? 0;
  };
  const most = Math.max(...['windows-1251', 'koi8-r'].map(lettersIn));
  const [likeliest] = MISREAD.filter((name) => lettersIn(name) > most).sort(
    (a, b) => lettersIn(b) - lettersIn(a),
  );
  if (likeliest) throw new Error(`its encoding seems to be ${likeliest.replace('x-', '')}; save it as UTF-8`);
}

export function hasLetters(text: string): boolean {
  return /\p{L}/u.test(text);
}

export function reasonOf(error: unknown): string {
  const { code, errno = 0, path } = error as NodeJS.ErrnoException;
  switch (code) {
    case 'ENOENT':
      return 'there is no such file';
    case 'EACCES':
      return 'permission is denied';
    case 'EISDIR':
      return 'it is a folder, and a file is needed';
    case 'ERR_ENCODING_INVALID_ENCODED_DATA':
      return 'it is not plain text in one encoding; save it as UTF-8 text or CSV';
    default:
      return (path && getSystemErrorMap().get(errno)?.[1]) || messageOf(error).replace(/\.$/, '');
  }
}

/** Lines, each with its end. */
export async function* endedLinesOf(
  chunks: AsyncIterable<string> | Iterable<string>,
): AsyncGenerator<string> {
  let rest = '';
  for await (const chunk of chunks) {
    // A return at the end of a chunk may be half of a line's end, so it waits for the next.
    const hasEnd = /[\r\n]/.test(chunk);
    rest += chunk;
    if (!hasEnd) continue;
    const lines = rest.split(/(?<=\n|\r(?!\n|$))/);
    rest = rest.endsWith('\n') ? '' : (lines.pop() ?? '');
    yield* lines;
  }
  if (rest !== '') yield* rest.split(/(?<=\r)/);
}

export async function* linesOf(chunks: AsyncIterable<string> | Iterable<string>): AsyncGenerator<string> {
  for await (const line of endedLinesOf(chunks)) yield line.replace(/\r?\n$|\r$/, '');
}

/**
 * Reads until `isEnough` of the text has come. Gives that much, and the whole text again from its start.
 * A test that may fail for long should look only at the latest `chunk`.
 */
export async function peek(
  chunks: AsyncIterable<string>,
  isEnough: (head: string, chunk: string) => boolean,
): Promise<{ head: string; whole: AsyncIterable<string> }> {
  const iterator = chunks[Symbol.asyncIterator]();
  let head = '';
  for (let next = await iterator.next(); !next.done; next = await iterator.next()) {
    head += next.value;
    if (isEnough(head, next.value)) break;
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
