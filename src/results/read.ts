import { VERDICT_COLUMNS } from '../documents/results.ts';
import { nameOf } from '../documents/text.ts';
import { HustingsError } from '../errors.ts';
import { FRAMES, LABELS } from '../labels.ts';
import type { ResultRow } from './row.ts';
import { storedRows } from './stored-rows.ts';

type Values = Record<string, unknown>;

const OWN_COLUMNS = new Set([
  ...['rowId', 'document', 'text', 'start', 'end', 'aspect'],
  ...VERDICT_COLUMNS,
  ...['probabilities', 'explanation', 'page', 'copyOf', 'forwardedFrom'],
]);
/** What the CSV writer puts before a cell that a spreadsheet would run. */
const PROTECTED = /^'[=+\-@\t\r]/;
const TRUE = /^(?:true|истина|1(?:\.0)?)$/i;

/** The rows of a result file of `analyze`, in any format, also as Excel, pandas or R saved it again. */
export async function* readResults(path: string): AsyncGenerator<ResultRow> {
  const rows = await storedRows(path).catch((error: unknown) => {
    throw error instanceof HustingsError && / column; found /.test(error.message)
      ? notResults(path, 'aspect')
      : error;
  });
  let number = 0;
  for await (const { values, error } of rows) {
    number++;
    const fault = error?.message ?? faultOf(values);
    if (number === 1 && !error) {
      const missing = (values.error ? ['document', 'aspect'] : ['document', 'aspect', 'text']).find(
        (column) => !Object.hasOwn(values, column),
      );
      if (missing) throw notResults(path, missing);
    }
    if (fault) throw new HustingsError('invalid_file', `${nameOf(path)}, row ${number}: ${fault}`);
    yield rowOf(values);
  }
}

function notResults(path: string, column: string): HustingsError {
  return new HustingsError(
    'invalid_file',
    `${nameOf(path)} is not a result file of "hustings analyze": it has no "${column}" column.`,
  );
}

/** R writes a missing value as NA. Only our own columns are read so: in a user's it may be Namibia. */
function given(value: unknown): unknown {
  return value === '' || value === 'NA' || value === null ? undefined : value;
}

function unprotected<T>(value: T): T | string {
  return typeof value === 'string' && PROTECTED.test(value) ? value.slice(1) : value;
}

function textOf(value: unknown): string | null {
  return given(value) === undefined ? null : unprotected(String(value));
}

/** A Russian Excel saves a decimal comma. */
function numberOf(value: unknown): number | null {
  if (given(value) === undefined) return null;
  return typeof value === 'string' ? Number(value.replace(',', '.')) : Number(value);
}

function isOneOf(names: readonly string[], value: unknown): boolean {
  return names.includes(value as string);
}

function faultOf({ label, frame, error }: Values): string | undefined {
  if (given(error) !== undefined) return undefined;
  if (!isOneOf(LABELS, label))
    return `its label ${JSON.stringify(label ?? '')} is none of ${LABELS.join(', ')}.`;
  if (given(frame) !== undefined && !isOneOf(FRAMES, frame))
    return `its frame ${JSON.stringify(frame)} is none of ${FRAMES.join(', ')}.`;
  return undefined;
}

function rowOf(values: Values): ResultRow {
  const own: Array<[string, unknown]> = [];
  for (const column in values)
    if (!OWN_COLUMNS.has(column)) own.push([unprotected(column), unprotected(values[column])]);
  const row: Values = {
    rowId: textOf(values.rowId) ?? '',
    document: unprotected(String(values.document ?? '')),
    aspect: textOf(values.aspect),
    page: numberOf(values.page),
    copyOf: textOf(values.copyOf),
    forwardedFrom: textOf(values.forwardedFrom),
    metadata: Object.fromEntries(own),
  };
  const error = given(values.error);
  if (error === undefined || given(values.text) !== undefined) {
    row.text = unprotected(String(values.text ?? ''));
    row.start = numberOf(values.start) ?? 0;
    row.end = numberOf(values.end) ?? 0;
  }
  if (error === undefined) addVerdict(row, values);
  else
    row.error =
      typeof error === 'object' ? error : { code: error, message: textOf(values.error_message) ?? '' };
  return row as unknown as ResultRow;
}

function addVerdict(row: Values, values: Values): void {
  const positive = numberOf(values.p_positive);
  row.label = values.label;
  // A mention has an aspect, so here NA is a party's initials.
  if (values.aspect === 'NA' && values.label !== 'absent') row.aspect = 'NA';
  row.probabilities =
    positive === null
      ? (given(values.probabilities) ?? null)
      : { positive, neutral: numberOf(values.p_neutral), negative: numberOf(values.p_negative) };
  row.mention = numberOf(values.mention);
  row.frame = textOf(values.frame);
  row.decidedBy = values.decidedBy;
  row.language = values.language;
  if (values.ambiguous && TRUE.test(String(values.ambiguous))) row.ambiguous = true;
  if (values.quoted && TRUE.test(String(values.quoted))) row.quoted = true;
}
