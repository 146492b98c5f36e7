import { POLARITIES } from '../labels.ts';
import type { CellType } from './write.ts';

/** A row of output, as JSON Lines holds it. */
export type OutputRow = Record<string, unknown>;

/** A verdict's columns in a flat format. */
export const VERDICT_COLUMNS = [
  'label',
  ...POLARITIES.map((label) => `p_${label}`),
  'mention',
  'frame',
  'decidedBy',
  'language',
  'ambiguous',
  'error',
  'error_message',
  'quoted',
];

/** Those that are not text. */
export const VERDICT_TYPES: Record<string, CellType> = {
  ...Object.fromEntries(POLARITIES.map((label) => [`p_${label}`, 'number'])),
  mention: 'number',
  ambiguous: 'boolean',
  quoted: 'boolean',
};

/** The same in every format, so that a column's name does not depend on which is asked for. */
const TAKEN = new Set([...VERDICT_COLUMNS, 'probabilities', 'explanation']);

/** What a user's `columns` are called beside a verdict, and beside the columns `added` to it. */
export function carriedNames(columns: readonly string[], added: object = {}): string[] {
  return columns.map((column) => {
    if (!TAKEN.has(column) && !Object.hasOwn(added, column)) return column;
    let name = `input_${column}`;
    while (columns.includes(name)) name = `input_${name}`;
    return name;
  });
}

export function beside(values: Record<string, unknown>, result: object, added: object = {}): OutputRow {
  const names = carriedNames(Object.keys(values), added);
  return {
    ...Object.fromEntries(Object.values(values).map((value, at) => [names[at], value])),
    ...added,
    ...result,
  };
}

/** Spreads a verdict's `probabilities` and `error` over columns of their own. */
export function flatten({ probabilities, error, ...rest }: OutputRow): OutputRow {
  const shares = Object.entries(probabilities ?? {}).map(([label, share]) => [`p_${label}`, share]);
  const { code, message } = (error ?? {}) as OutputRow;
  return {
    ...rest,
    ...Object.fromEntries(shares),
    ...(code !== undefined && { error: code, error_message: message }),
  };
}
