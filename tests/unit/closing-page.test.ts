import * as v from 'valibot';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { countingRun } from '$lib/core/testing/counting';
import { setting } from '$lib/platform/settings.svelte';
import { database } from '$lib/records/db/database';
import { documentStore } from '$lib/records/db/documents';
import { isRecorded } from '$lib/records/db/records';
import { dropSavedRun, listSavedRuns, SavedRun } from '$lib/records/db/saved-runs';
import './empty-database';

// A closing page hears no more events, so the browser drops any write that is not committed yet.
beforeEach(() => {
  const { transaction } = IDBDatabase.prototype;
  vi.spyOn(IDBDatabase.prototype, 'transaction').mockImplementation(function (stores, mode) {
    const tx = transaction.call(this, stores, mode);
    const commit = vi.spyOn(tx, 'commit');
    if (mode === 'readwrite') queueMicrotask(() => commit.mock.calls.length || tx.abort());
    return tx;
  });
});
afterEach(() => vi.restoreAllMocks());

test('a closing page still saves a run, and drops one', async () => {
  await new SavedRun(countingRun()).save();
  expect(await listSavedRuns()).toMatchObject([{ id: 'a' }]);
  await dropSavedRun('a');
  expect(await listSavedRuns()).toEqual([]);
});

test('a closing page still records a run', async () => {
  const saved = new SavedRun(countingRun());
  await saved.save();
  await saved.record({ id: 'a', date: 1 });
  expect([await isRecorded('a'), await listSavedRuns()]).toEqual([true, []]);
});

test('a closing page still keeps a document, and removes one', async () => {
  const notes = documentStore('counting', 'note', v.string());
  const note = await notes.add('a', 'kept');
  expect((await notes.get('a')).value).toBe('kept');
  await note.remove();
  expect(await notes.get('a')).toBeNull();
});

test('a closing page still keeps a setting', async () => {
  setting('counting.goal', v.number(), 0).value = 7;
  const db = await database();
  expect(await db.getAll('settings')).toMatchObject([{ key: 'counting.goal', value: 7 }]);
});
