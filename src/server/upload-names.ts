import { HustingsError } from '../errors.ts';

/** File systems take 255 bytes a name; the rest is room for a number. */
const NAME_BYTES = 240;
const PATH_BYTES = 800;
const UNSAFE = process.platform === 'win32' ? /[\p{Cc}<>:"|?*]/gu : /\p{Cc}/gu;
const EXTENSION = /(?<=[^/])(?:\.[a-z\d]{1,8})?(?:\.gz)?$/i;

/** A client's path as one that stays inside a folder, with `/` between its parts. */
export function safePathOf(given = ''): string {
  const parts = given
    .replace(/^[a-z]:(?=[\\/])/i, '')
    .split(/[\\/]/)
    .filter((part) => !/^[. ]*$/.test(part));
  const path = parts.map((part) => shortened(part.replace(UNSAFE, '_'))).join('/');
  if (Buffer.byteLength(path) <= PATH_BYTES) return path || 'upload';
  throw new HustingsError('invalid_input', `A file's path is longer than ${PATH_BYTES} bytes.`);
}

/** The second `a.txt` is `a (2).txt`. */
export function numbered(path: string, number: number): string {
  return number === 1 ? path : path.replace(EXTENSION, ` (${number})$&`);
}

/** Windows and macOS count a name in letters, so a long Russian one from there has too many bytes. */
function shortened(name: string): string {
  if (Buffer.byteLength(name) <= NAME_BYTES) return name;
  const [extension = ''] = EXTENSION.exec(name) ?? [];
  const { read } = new TextEncoder().encodeInto(name, new Uint8Array(NAME_BYTES - extension.length));
  return name.slice(0, read) + extension;
}
