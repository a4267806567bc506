import 'fake-indexeddb/auto';
import { deleteDB } from 'idb';
import { beforeEach, expect, test, vi } from 'vitest';
import { counting, countingRun } from '$lib/core/testing/counting';
import { loadSavedRun, saveRun } from '$lib/records/db/saved-runs';
import { lockRun } from './run-lock';
import { Seat } from './run-controller.svelte';

vi.mock('./run-lock');
vi.stubGlobal('document', { hidden: true });

const view = { rules: counting, defaults: { goal: 10 }, pace: 'turns' };
const release = vi.fn();

beforeEach(() => {
  release.mockClear();
  lockRun.mockReset().mockResolvedValue({ release });
  return deleteDB('recess');
});

/** A seat to which something happens after it has the lock and before it has the rules. */
function interrupted(interrupt) {
  const seat = new Seat(view, async () => (interrupt(seat), counting));
  return seat;
}

test('a tab that is taken over while it loads neither plays nor saves', async () => {
  const seat = interrupted(() => lockRun.mock.lastCall[2]());
  await seat.begin(countingRun());
  expect([seat.live, seat.obstacle]).toEqual([null, 'elsewhere']);
  expect(await loadSavedRun('counting')).toBeUndefined();
});

test('a page that is left while it loads lets go of the lock, and saves nothing', async () => {
  const seat = interrupted((seat) => seat.leave());
  await seat.begin(countingRun());
  expect([seat.live, release.mock.calls.length]).toEqual([null, 1]);
  expect(await loadSavedRun('counting')).toBeUndefined();
});

test('a run that another tab saves while this one waits for the lock is resumed', async () => {
  lockRun.mockImplementation(() => saveRun(countingRun({ id: 'other' })).then(() => ({ release })));
  const seat = new Seat(view, async () => counting);
  await seat.open();
  expect(seat.live.run.id).toBe('other');
});

test('a run begun while the saved one loads is the one that is played', async () => {
  await saveRun(countingRun({ id: 'old' }));
  const seat = new Seat(view, async () => counting);
  await Promise.all([seat.open(), seat.begin(countingRun({ id: 'new' }))]);
  expect([seat.live.run.id, (await loadSavedRun('counting')).id]).toEqual(['new', 'new']);
});
