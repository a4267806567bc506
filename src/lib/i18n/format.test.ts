import { expect, test } from 'vitest';
import { formatNumber, formatTicks } from './format';

test('times round down, so that a clock never shows a second early', () => {
  expect([0, 59, 3599, 3900].map((ticks) => formatTicks(ticks))).toEqual([
    '0:00',
    '0:00',
    '0:59',
    '1:05',
  ]);
  expect([1, 3915].map((ticks) => formatTicks(ticks, true))).toEqual(['0:00.01', '1:05.25']);
});

test('digits are grouped by threes', () => {
  expect([0, 999, 1000, 1234567].map(formatNumber)).toEqual(['0', '999', '1,000', '1,234,567']);
});
