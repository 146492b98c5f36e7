import { refuseOption } from '../errors.ts';

export const DATE_ORDERS = ['dmy', 'mdy'] as const;
export const PERIODS = ['week', 'month', 'year'] as const;

export type DateOrder = (typeof DATE_ORDERS)[number];
export type Period = (typeof PERIODS)[number];

/** A date as exact as it was written. */
export interface CalendarDate {
  year: number;
  month?: number;
  day?: number;
}

const DAY = 86_400_000;
const MONTHS = [
  'jan(?:uary)?|январ[ьяе]|янв',
  'feb(?:ruary)?|феврал[ьяе]|февр?',
  'mar(?:ch)?|март[ае]?|мар',
  'apr(?:il)?|апрел[ьяе]|апр',
  'may|ма[йяе]',
  'june?|июн[ьяе]?',
  'july?|июл[ьяе]?',
  'aug(?:ust)?|август[ае]?|авг',
  'sep(?:t|tember)?|сентябр[ьяе]|сент?',
  'oct(?:ober)?|октябр[ьяе]|окт',
  'nov(?:ember)?|ноябр[ьяе]|нояб?',
  'dec(?:ember)?|декабр[ьяе]|дек',
].map((names) => new RegExp(`(?<!\\p{L})(?:${names})(?!\\p{L})`, 'u'));
const TIME =
  /(?:t|,? (?:at |в )?)\d{1,2}:\d\d(?::\d\d(?:[.,]\d+)?)? ?(?:[ap]\.?m\.?)? ?(?:[a-z]{1,4}|мск)? ?(?:[+-]\d\d(?::?\d\d)?)?/;
/** `03.04.2026` and `3/4/26`, in which either number may be the day. */
const OPEN = /^(\d{1,2}) ?([./-]) ?(\d{1,2}) ?\2 ?(\d{4}|\d\d)$/;

/**
 * The dates among a column's `values`, by value. What is no date is left out. If the column leaves the order
 * of day and month open, it is asked for, except that dates with dots have the day first.
 */
export function readDates<Value>(values: Iterable<Value>, order?: DateOrder): Map<Value, CalendarDate> {
  const texts = [...values].map((value) => [value, plain(value)] as const);
  const open = texts.map(([, text]) => OPEN.exec(text)).filter((match) => match !== null);
  const dates = new Map<Value, CalendarDate>();
  // One archive may hold Russian dates with dots and American ones with slashes, so each kind has its order.
  const others = open.filter((date) => date[2] !== '.');
  const dotted = orderOf(
    open.filter((date) => date[2] === '.'),
    others.length === 0 ? order : undefined,
  );
  const slashed = orderOf(others, order);
  for (const [value, text] of texts) {
    const date = dateOf(text, text.includes('.') ? dotted : slashed);
    if (date && exists(date)) dates.set(value, date);
  }
  return dates;
}

/** `2026-W14`, `2026-04` or `2026`, which sort in time. Nothing, if the date is not that exact. */
export function periodOf({ year, month, day }: CalendarDate, period: Period): string | undefined {
  const padded = (number: number): string => String(number).padStart(2, '0');
  if (period === 'year') return String(year);
  if (month === undefined) return undefined;
  if (period === 'month') return `${year}-${padded(month)}`;
  if (day === undefined) return undefined;
  // An ISO week belongs to the year of its Thursday.
  const weekday = new Date(Date.UTC(year, month - 1, day)).getUTCDay() || 7;
  const thursday = new Date(Date.UTC(year, month - 1, day + 4 - weekday));
  const days = (thursday.getTime() - Date.UTC(thursday.getUTCFullYear())) / DAY;
  return `${thursday.getUTCFullYear()}-W${padded(Math.floor(days / 7) + 1)}`;
}

/** Without the time of day: the written day is kept, whatever the zone. */
function plain(value: unknown): string {
  const text = String(value instanceof Date ? value.toJSON() : value).slice(0, 100);
  const spaced = text.toLowerCase().replace(/\s+/g, ' ').trim();
  return spaced.replace(TIME, '').replace(/ ?(?:г\.?|года?),?$/, '');
}

function orderOf(dates: RegExpExecArray[], asked?: DateOrder): DateOrder {
  const fits = ([text]: RegExpExecArray, order: DateOrder): boolean => exists(dateOf(text, order));
  const dayFirst = dates.find((date) => fits(date, 'dmy') && !fits(date, 'mdy'))?.[0];
  const monthFirst = dates.find((date) => fits(date, 'mdy') && !fits(date, 'dmy'))?.[0];
  if (dayFirst && monthFirst)
    refuseOption(
      `The date ${dayFirst} has the day first, and ${monthFirst} the month. Write them all one way.`,
    );
  const misfit = asked && (asked === 'dmy' ? monthFirst : dayFirst);
  if (misfit) refuseOption(`The date ${misfit} does not fit --date-order ${asked}.`);
  if (asked || dayFirst || monthFirst) return asked ?? (dayFirst ? 'dmy' : 'mdy');
  const doubtful = dates.find((date) => date[2] !== '.' && +date[1] !== +date[3] && fits(date, 'dmy'));
  if (doubtful)
    refuseOption(`Is the day or the month first in ${doubtful[0]}? Give --date-order dmy or mdy.`);
  return 'dmy';
}

function dateOf(text: string, order: DateOrder): CalendarDate | undefined {
  const open = OPEN.exec(text);
  if (open) {
    const [day, month] = order === 'dmy' ? [open[1], open[3]] : [open[3], open[1]];
    return { year: yearOf(open[4]), month: +month, day: +day };
  }
  // pandas writes 2026 as 2026.0 in a column with gaps.
  if (/^\d{4}(?:[.,]0)?$/.test(text)) return { year: Number.parseInt(text, 10) };
  // Excel counts days from 1899, and Unix seconds, or their thousandths, from 1970.
  if (/^[1-6]\d{4}(?:[.,]\d+)?$/.test(text)) return dateAt((Number.parseInt(text, 10) - 25_569) * DAY);
  if (/^1\d{9}(?:\d{3})?(?:\.\d+)?$/.test(text)) return dateAt(+text.slice(0, 10) * 1000);
  const iso = /^(\d{4})[./-](\d{1,2})(?:[./-](\d{1,2}))?$/.exec(text) ?? /^(\d{4})(\d\d)(\d\d)$/.exec(text);
  if (iso) return { year: +iso[1], month: +iso[2], ...(iso[3] && { day: +iso[3] }) };
  const monthly = /^(\d{1,2})[./-](\d{4})$/.exec(text);
  return monthly ? { year: +monthly[2], month: +monthly[1] } : namedDateOf(text);
}

/** «3 апреля 2026», "April 3rd, 2026", "3-Apr-26", "April 2026". */
function namedDateOf(text: string): CalendarDate | undefined {
  const months = MONTHS.flatMap((names, at) => (names.test(text) ? at + 1 : []));
  const numbers = text.match(/\d+/g) ?? [];
  if (months.length !== 1 || numbers.length > 2) return undefined;
  const [year, day] = numbers[0]?.length === 4 ? numbers : numbers.toReversed();
  // "Apr 26" may be a day of no year.
  if (year?.length !== 4 && !(day && year?.length === 2)) return undefined;
  return { year: yearOf(year), month: months[0], ...(day && { day: +day }) };
}

/** Two digits mean 1969 to 2068, as in POSIX. */
function yearOf(digits: string): number {
  return digits.length > 2 ? +digits : +digits + (+digits < 69 ? 2000 : 1900);
}

function dateAt(time: number): Required<CalendarDate> {
  const date = new Date(time);
  return { year: date.getUTCFullYear(), month: date.getUTCMonth() + 1, day: date.getUTCDate() };
}

function exists(date?: CalendarDate): boolean {
  if (!date || date.year < 1500 || date.year > 2200) return false;
  const { year, month = 1, day = 1 } = date;
  const real = dateAt(Date.UTC(year, month - 1, day));
  return real.month === month && real.day === day;
}
