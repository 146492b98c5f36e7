import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import type { Frame, Label, Language, Polarity } from '../src/labels.ts';
import { shippedPath } from '../src/shipped.ts';

/** The folder of corpora that `docs/training.md` describes. */
export const CORPORA = process.env.HUSTINGS_CORPORA ?? shippedPath('../shared/corpora');

export interface LabelledTarget {
  aspect: string;
  label: Polarity;
  start?: number;
  end?: number;
}

export type TargetRow = LabelledTarget & { text: string };

/** A row of `political-aspects/`. */
export interface PoliticalRow {
  text: string;
  doc?: string;
  aspects: Record<string, Polarity>;
  frames?: Record<string, Frame>;
  /** Only our own rows list absent ones. */
  topics?: Array<Omit<LabelledTarget, 'label'> & { label: Label }>;
  actors?: LabelledTarget[];
  unsure?: string[];
}

export type AspectTable = Record<string, Record<Language, string> & { group: 'paper' | 'extra' | 'unseen' }>;

export function readCorpusFile(name: string): string {
  return gunzipSync(readFileSync(join(CORPORA, `${name}.gz`))).toString();
}

/** Reads a JSON Lines corpus by a name such as `targets/ru.rusentne.dev`. */
export function readCorpus<Row>(name: string): Row[] {
  return readCorpusFile(`${name}.jsonl`)
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));
}

export function readAspectTable(): AspectTable {
  return JSON.parse(readFileSync(join(CORPORA, 'political-aspects/aspects.json'), 'utf8'));
}

export function shortHash(text: string): string {
  return createHash('sha256').update(text).digest('hex').slice(0, 10);
}

/** The documents, a tenth of a train set by rows, that only the gate may learn from. */
export function gateDocuments(rows: ReadonlyArray<{ text: string; doc?: string }>): Set<string> {
  const sizes = new Map<string, number>();
  for (const row of rows) sizes.set(documentOf(row), (sizes.get(documentOf(row)) ?? 0) + 1);
  const chosen = new Set<string>();
  let room = rows.length / 10;
  for (const [, document] of [...sizes.keys()].map((name) => [shortHash(name), name]).sort()) {
    const size = sizes.get(document) ?? 0;
    // No one document may be over a fifth of the set.
    if (size > room || size > rows.length / 50) continue;
    chosen.add(document);
    room -= size;
  }
  return chosen;
}

export function documentOf(row: { text: string; doc?: string }): string {
  return row.doc ?? row.text;
}

/** The rows of a train set that were set aside for the gate. */
export function readGateRows<Row extends { text: string; doc?: string }>(name: string): Row[] {
  const rows = readCorpus<Row>(name);
  const documents = gateDocuments(rows);
  return rows.filter((row) => documents.has(documentOf(row)));
}
