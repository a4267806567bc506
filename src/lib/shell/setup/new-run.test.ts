import 'fake-indexeddb/auto';
import { expect, test, vi } from 'vitest';
import { counting } from '$lib/core/testing/counting';
import { dailySeed } from '$lib/core/rules';
import { newRun } from './new-run';

const options = { goal: 10 };
/** Sets the clock to noon of `now`. */
function dailyOn(day, level = 'easy', now = day) {
  vi.setSystemTime(new Date(`${now}T12:00`));
  return { rules: { ...counting, table: () => ({ day, level }) } };
}

test('each run has its own id and seed, and a given seed makes the deal known', async () => {
  const [a, b] = await Promise.all([1, 2].map(() => newRun({ rules: counting }, { options })));
  expect([a.origin, a.id === b.id, a.seed === b.seed]).toEqual(['fresh', false, false]);
  const known = await newRun({ rules: counting }, { options, seed: 5 });
  expect(known).toMatchObject({ origin: 'known', seed: 5 });
});

test('only the first try at a daily ranks, finished or not', async () => {
  const seed = dailySeed('counting', '2026-01-01');
  expect(await newRun(dailyOn('2026-01-01'), { options })).toMatchObject({ origin: 'daily', seed });
  expect(await newRun(dailyOn('2026-01-01'), { options })).toMatchObject({ origin: 'known', seed });
  expect((await newRun(dailyOn('2026-01-02'), { options })).origin).toBe('daily');
});

test.each(['2026-05-01', '2026-05-03'])('the daily of %s does not rank on 2 May', async (day) => {
  expect((await newRun(dailyOn(day, 'easy', '2026-05-02'), { options })).origin).toBe('known');
});

test('each difficulty of a daily has its own first try', async () => {
  await newRun(dailyOn('2026-04-01', 'easy'), { options });
  expect((await newRun(dailyOn('2026-04-01', 'hard'), { options })).origin).toBe('daily');
});

test('a link with a day and another seed neither ranks nor uses up that day', async () => {
  const forged = await newRun(dailyOn('2026-03-01'), { options, seed: 5, origin: 'fresh' });
  expect(forged).toMatchObject({ origin: 'known', seed: 5 });
  expect((await newRun(dailyOn('2026-03-01'), { options })).origin).toBe('daily');
});

test('answering a challenge on a daily uses up its first try', async () => {
  await newRun(dailyOn('2026-02-01'), { options, seed: dailySeed('counting', '2026-02-01') });
  expect((await newRun(dailyOn('2026-02-01'), { options })).origin).toBe('known');
});
