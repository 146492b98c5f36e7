import { createHash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { shippedPath } from '../shipped.ts';

/** The shipped YAML as checked JSON, by the hash of its text: reading YAML is most of a cold start. */
export const PREPARSED = shippedPath('rules/preparsed.jsonl');

let values: Map<string, unknown> | undefined;

export function hashOfText(text: string): string {
  return createHash('sha256').update(text).digest('hex').slice(0, 16);
}

/** Nothing for a file that has been edited since, which is then read the slow way. */
export function preparsed(text: string): unknown {
  const read = (): string[] => (existsSync(PREPARSED) ? readFileSync(PREPARSED, 'utf8').split('\n') : []);
  values ??= new Map(
    read()
      .filter(Boolean)
      .map((line) => JSON.parse(line)),
  );
  return values.get(hashOfText(text));
}
