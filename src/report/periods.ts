import { periodOf, readDates } from '../documents/dates.ts';
import { HustingsError } from '../errors.ts';
import type { Collected } from './collect.ts';
import type { ReportOptions } from './types.ts';

export interface Periods {
  /** By the date as it is written. */
  byDate: Map<string | null, string>;
  /** What is written for a date, but is none, or not exact enough for the period. */
  unread: string[];
}

export function periodsOf(groups: readonly Collected[], { period, dateOrder }: ReportOptions): Periods {
  const byDate = new Map<string | null, string>();
  if (!period) return { byDate, unread: [] };
  const written = new Set<string>();
  for (const { documents } of groups)
    for (const { date } of documents.values()) if (date !== null) written.add(date);
  for (const [text, date] of readDates(written, dateOrder)) {
    const name = periodOf(date, period);
    if (name) byDate.set(text, name);
  }
  const unread = [...written].filter((text) => !byDate.has(text)).sort();
  if (byDate.size > 0) return { byDate, unread };
  const cause =
    unread.length > 0
      ? `${JSON.stringify(unread[0])} does not say which ${period} it is`
      : 'no document has a date';
  throw new HustingsError(
    'invalid_option',
    `There can be no trend by ${period}: ${cause}. Name the column of dates with --date-column.`,
  );
}
