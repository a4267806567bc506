import 'fake-indexeddb/auto';
import { expect, test } from 'vitest';
import { database } from '$lib/records/db/database';
import { reachedStage, reachStage } from './progress';

test('each reached stage is a document of its own, so that two devices’ progress merges', async () => {
  for (const stage of [2, 10, 3]) await reachStage('easy', stage);
  expect(await (await database()).count('documents')).toBe(3);
  expect([await reachedStage('easy'), await reachedStage('hard')]).toEqual([10, 1]);
});
