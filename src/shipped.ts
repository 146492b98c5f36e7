import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parse } from 'yaml';

/** The path of a file or folder that ships with the package, such as `rules/en`. */
export function shippedPath(relative: string): string {
  return fileURLToPath(new URL(`../${relative}`, import.meta.url));
}

export function readShippedYaml<T>(relative: string): T {
  return parse(readFileSync(shippedPath(relative), 'utf8'));
}

export const DEFAULT_PACK = shippedPath('models/default');

/** The words that are not names, in both languages, as the shipped pack has them. */
export function commonWords(): string[] {
  return readFileSync(join(DEFAULT_PACK, 'common-words.txt'), 'utf8').split('\n');
}
