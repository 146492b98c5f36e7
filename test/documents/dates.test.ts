import fc from 'fast-check';
import { expect, test } from 'vitest';
import { periodOf, readDates } from '../../src/documents/dates.ts';

const dateOf = (value, others = [], order = undefined) => readDates([value, ...others], order).get(value);
const [APRIL_3, MARCH_4] = [
  { year: 2026, month: 4, day: 3 },
  { year: 2026, month: 3, day: 4 },
];

test.each([
  ...['03.04.2026', '3.4.26', '03.04.2026 23:59', '03.04.2026 г.', '2026-04-03', '2026/4/3', '20260403'],
  ...['2026-04-03T23:30:00-05:00', '2026-04-03 00:10:00.000Z', 46115, '46115,9', 1775217600],
  ...[
    '3 апреля 2026 года',
    '3 апр. 2026 г., 10:00',
    'April 3rd, 2026',
    '3-Apr-26',
    'Fri, 03 Apr 2026 10:00:00 GMT',
  ],
])('%s is 3 April 2026', (value) => expect(dateOf(value)).toEqual(APRIL_3));

test.each(['', null, 'n/a', '31.02.2026', '2026-13', '17', 'Apr 26', 'March-April 2026'])(
  '%s is no date',
  (value) => expect(dateOf(value)).toBeUndefined(),
);

test('a date belongs only to periods that it is exact enough for', () => {
  const periodsOf = (value) => ['week', 'month', 'year'].map((period) => periodOf(dateOf(value), period));
  for (const value of [2026, '2026.0']) expect(periodsOf(value)).toEqual([undefined, undefined, '2026']);
  for (const value of ['2026-05', '05.2026', 'май 2026', 'May 2026'])
    expect(periodsOf(value)).toEqual([undefined, '2026-05', '2026']);
  expect(periodsOf('2027-01-03')).toEqual(['2026-W53', '2027-01', '2027']);
  expect(periodsOf('2024-12-30')).toEqual(['2025-W01', '2024-12', '2024']);
});

test('the order of day and month is the column’s, or is asked for', () => {
  expect(dateOf('3/4/26', ['25/4/26'])).toEqual(APRIL_3);
  expect(dateOf('3/4/26', ['4/25/26'])).toEqual(MARCH_4);
  expect(dateOf('03.04.2026', ['04.25.2026'])).toEqual(MARCH_4);
  expect(dateOf('3/4/26', [], 'mdy')).toEqual(MARCH_4);
  expect(() => dateOf('3/4/26')).toThrow(/3\/4\/26.*--date-order/);
  expect(() => dateOf('3/4/26', ['25.04.2026'])).toThrow('--date-order');
  expect(() => dateOf('25/4/26', ['4/25/26'])).toThrow('one way');
  expect(() => dateOf('25/4/26', [], 'mdy')).toThrow('does not fit');
});

test('a new week begins on each Monday and on no other day, and sorts after the last', () => {
  const weekOf = (serial) => periodOf(dateOf(serial), 'week');
  fc.assert(
    fc.property(fc.integer({ min: 20_000, max: 60_000 }), (serial) => {
      const isMonday = serial % 7 === 2;
      return isMonday ? weekOf(serial) > weekOf(serial - 1) : weekOf(serial) === weekOf(serial - 1);
    }),
  );
});
