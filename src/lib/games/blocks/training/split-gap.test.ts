import { expect, test } from 'vitest';
import { splitGap } from './split-gap';

test.each([
  [601, '+0.01'],
  [599, '−0.01'],
  [600, '±0.00'],
  [690, '+1.50'],
])('a split at tick %i is %s against a best of 600', (ticks, gap) => {
  expect(splitGap(ticks, 600)).toBe(gap);
});
