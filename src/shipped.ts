import { readFileSync } from 'node:fs';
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
