import 'fake-indexeddb/auto';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { write } from '../db/database';
import { loadProgress } from '../queries/progress';
import { mergeProgress } from './progress';

let games = 0;

async function merged(...parts) {
  const game = `game${games++}`;
  for (const part of parts) await write(['progress'], (tx) => mergeProgress(tx, game, part));
  return loadProgress(game);
}

test('merging keeps the better of each figure', async () => {
  expect(await merged({ a: 3, b: 1 }, { a: 2, b: 10, c: -5 })).toEqual({ a: 3, b: 10, c: -5 });
});

test('merging is commutative and idempotent', () => {
  const progress = fc.dictionary(
    fc.constantFrom('a', 'b', 'a b'),
    fc.integer({ min: -3, max: 12 }),
  );
  return fc.assert(
    fc.asyncProperty(progress, progress, async (one, other) => {
      const both = await merged(one, other);
      expect(await merged(other, one)).toEqual(both);
      expect(await merged(one, other, one, other)).toEqual(both);
    }),
    { seed: 1, numRuns: 40 },
  );
});
