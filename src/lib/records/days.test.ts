import { expect, test } from 'vitest';
import { addMonths, streakOf, weeksOfMonth } from './days';

test.each([
  ['2026-01-31', 1, '2026-02-01'],
  ['2026-01-31', -1, '2025-12-01'],
  ['2026-12-27', 0, '2026-12-01'],
])('%s moved by %i months is in the month of %s', (day, months, first) => {
  expect(addMonths(day, months)).toBe(first);
});

test.each([
  ['2027-02-10', 4, '2027-02-01', '2027-02-28'],
  ['2026-03-14', 6, '2026-02-23', '2026-04-05'],
])('the month of %s takes %i weeks, from a Monday', (day, count, first, last) => {
  const weeks = weeksOfMonth(day);
  expect([weeks.length, weeks[0][0], weeks.at(-1)[6]]).toEqual([count, first, last]);
});

test.each([
  ['2026-03-01', 3],
  ['2026-03-02', 3],
  ['2026-03-03', 0],
])('on %s the streak is %i: it lasts until a whole day is missed', (day, streak) => {
  expect(streakOf(new Set(['2026-02-25', '2026-02-27', '2026-02-28', '2026-03-01']), day)).toBe(
    streak,
  );
});
