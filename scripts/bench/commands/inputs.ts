import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { memoize } from '../../../src/memoize.ts';
import { seededRandom } from '../../../src/stats/random.ts';
import { readCorpus } from '../../corpora.ts';
import { scratchFolder } from '../../scratch.ts';
import { drawPairs, type Sample } from '../workload.ts';

const folder = scratchFolder();
let made = 0;
let drawn: Promise<Sample[]> | undefined;

/** A path that nothing has yet. */
export function fresh(name: string): string {
  return join(folder, `${made++}-${name}`);
}

export function save(name: string, content: string): string {
  const path = fresh(name);
  writeFileSync(path, content);
  return path;
}

export function saveRows(rows: readonly object[]): string {
  return save('rows.jsonl', rows.map((row) => JSON.stringify(row)).join('\n'));
}

export function saveFolder(texts: readonly string[]): string {
  const path = fresh('texts');
  mkdirSync(path);
  for (const [at, text] of texts.entries()) writeFileSync(join(path, `${at}.txt`), text);
  return path;
}

const shuffled = memoize((name) => {
  const random = seededRandom(1);
  const rows = readCorpus(name).map((row) => ({ row, order: random() }));
  return rows.sort((a, b) => a.order - b.order).map(({ row }) => row);
});

/** Some rows of a corpus, at random. */
export function draw<Row extends object = { text: string }>(name: string, count: number): Row[] {
  const rows = shuffled(name);
  if (rows.length < count) throw new Error(`${name} has only ${rows.length} rows.`);
  return rows.slice(0, count) as Row[];
}

export function articles(count: number): string[] {
  return draw('raw/ru.news', count).map(({ text }) => text);
}

/** Real sentences, in Russian and English by turns. */
export async function sentences(count: number): Promise<Sample[]> {
  drawn ??= drawPairs();
  return (await drawn).slice(0, count);
}

export async function paragraphs(count: number): Promise<string> {
  return (await sentences(count)).map(({ text }) => text).join('\n\n');
}
