import { STANDARD_INPUT } from '../documents/text.ts';
import { HustingsError } from '../errors.ts';

/** The file that was named, or else standard input, unless that is a keyboard. */
export function inputPath(path: string | undefined, alternative = ''): string {
  if (path === undefined && process.stdin.isTTY) {
    throw new HustingsError('invalid_option', `Name a file, or pipe one in${alternative}. See --help.`);
  }
  return path ?? STANDARD_INPUT;
}
