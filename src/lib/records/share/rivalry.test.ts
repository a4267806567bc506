import { expect, test } from 'vitest';
import { versus } from './rivalry';

test.each([
  ['score', { score: 2, result: 'lost' }, { score: 1 }, 'won'],
  ['score', { score: 1, ticks: 1 }, { score: 1 }, 'drawn'],
  ['time', { ticks: 50, penalty: 20 }, { ticks: 60 }, 'lost'],
  ['time', { ticks: 900 }, { ticks: 1, score: 500, result: 'lost' }, 'won'],
  ['time', { score: 1, result: 'lost' }, { score: 2, result: 'lost' }, 'lost'],
])('by %s, %o against %o is %s', (by, own, rival, verdict) => {
  const mark = { result: 'won', score: 0, ticks: 60, penalty: 0 };
  expect(versus(by, { ...mark, ...own }, { ...mark, ...rival })).toBe(verdict);
});
