import { POLARITIES } from '../labels.ts';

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
];

/** The same in every format, so that a column's name does not depend on which is asked for. */
const TAKEN = new Set([...VERDICT_COLUMNS, 'probabilities', 'explanation']);

/** What one of a user's `columns` is called beside a verdict. */
export function carriedName(column: string, columns: readonly string[]): string {
  if (!TAKEN.has(column)) return column;
  let name = `input_${column}`;
  while (columns.includes(name)) name = `input_${name}`;
  return name;
}

export function beside(values: Record<string, unknown>, result: object): OutputRow {
  const columns = Object.keys(values);
  return {
    ...Object.fromEntries(columns.map((column) => [carriedName(column, columns), values[column]])),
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
