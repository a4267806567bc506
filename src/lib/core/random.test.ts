import { expect, test } from 'vitest';
import { createRandom, nextSeed, shuffle } from './random';
import { dailySeed } from './rules';

test('the numbers that stored runs depend on never change', () => {
  const random = createRandom(1);
  expect([nextSeed(random), nextSeed(random), nextSeed(random)]).toMatchInlineSnapshot(`
    [
      1348811757,
      3428229867,
      2634278455,
    ]
  `);
  expect(dailySeed('link', '2026-12-25')).toMatchInlineSnapshot(`2891458806`);
});

test('a shuffle gives every order about equally often', () => {
  const random = createRandom(2);
  const counts = new Map();
  for (let round = 0; round < 24_000; round++) {
    const order = shuffle(random, [...'abcd']).join('');
    counts.set(order, (counts.get(order) ?? 0) + 1);
  }
  expect(counts.size).toBe(24);
  // Four standard deviations.
  expect([...counts.values()].filter((count) => Math.abs(count - 1000) > 124)).toEqual([]);
});
