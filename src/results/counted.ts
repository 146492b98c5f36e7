import type { Verdict } from '../analyzer/types.ts';
import { HustingsError } from '../errors.ts';
import type { Polarity } from '../labels.ts';
import type { ResultRow } from './row.ts';

/** A value for each grouping column. Null where the document has none, which makes a group of its own. */
export type Group = Array<string | null>;
export type ScoredRow = ResultRow & Verdict & { text: string; start: number };

/** One place where a sentence stands. */
export interface Occurrence {
  document: string;
  start: number;
}

/** Reads the values of named columns, in whatever case the names are written. */
export class Grouping {
  readonly names: string[];
  /** For each column met, the places in `names` that it serves. */
  readonly #places = new Map<string, number[]>();

  /** A name may be several, with commas between them. */
  constructor(by: readonly string[] = []) {
    const names = by.flatMap((list) => list.split(',')).map((name) => name.trim());
    this.names = names.filter(
      (name, at) => name && names.findIndex((other) => other.toLowerCase() === name.toLowerCase()) === at,
    );
  }

  groupOf(row: ResultRow): Group {
    const group: Group = this.names.map(() => null);
    const take = (column: string, value: unknown): void => {
      for (const at of this.#placesOf(column)) group[at] ??= groupValueOf(value);
    };
    for (const column in row.metadata) take(column, row.metadata[column]);
    take('document', row.document);
    take('language', row.error ? null : row.language);
    return group;
  }

  /** The rows of JSON Lines differ, so only after the last is it known that none had a column. */
  check(): void {
    const served = new Set([...this.#places.values()].flat());
    const missing = this.names.find((_, at) => !served.has(at));
    if (missing === undefined || this.#places.size === 0) return;
    const found = [...this.#places.keys()].slice(0, 40).map((column) => JSON.stringify(column));
    throw new HustingsError(
      'invalid_option',
      `The results have no "${missing}" column; found ${found.join(', ')}. Columns are joined by "analyze --metadata".`,
    );
  }

  #placesOf(column: string): number[] {
    let places = this.#places.get(column);
    if (!places) {
      const plain = column.trim().toLowerCase();
      const isNamed = (name: string): boolean =>
        plain === name || (name !== 'document' && plain === `input_${name}`);
      places = this.names.flatMap((name, at) => (isNamed(name.toLowerCase()) ? at : []));
      this.#places.set(column, places);
    }
    return places;
  }
}

/** A value reads the same from every format: pandas turns 2024 into 2024.0 in a column that has a gap. */
function groupValueOf(value: unknown): string | null {
  if (value instanceof Date) return value.toISOString().replace('T00:00:00.000Z', '');
  const text = typeof value === 'object' && value !== null ? JSON.stringify(value) : String(value ?? '');
  return (
    text
      .trim()
      .normalize()
      .replace(/^(-?\d+)\.0$/, '$1') || null
  );
}

/** Whether a row is the group's own voice, and was scored. Only then does its sentence count, copies aside. */
export function isOwnVoice(row: ResultRow): row is ScoredRow {
  return !row.error && row.forwardedFrom === null;
}

/** Whether a row counts for its aspect. A quoted name's tone may be another speaker's, and an ambiguous one a namesake's. */
export function isMention(row: ScoredRow): row is ScoredRow & { aspect: string; label: Polarity } {
  return row.aspect !== null && row.label !== 'absent' && !row.quoted && !row.ambiguous;
}

/** Of a sentence's copies in a group, the one that sorts first counts, so the order of the rows does not matter. */
export function compareOccurrences(a: Occurrence, b: Occurrence): number {
  if (a.document === b.document) return a.start - b.start;
  return a.document.length - b.document.length || (a.document < b.document ? -1 : 1);
}
