import 'fake-indexeddb/auto';
import fc from 'fast-check';
import { deleteDB } from 'idb';
import * as v from 'valibot';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { logWriter } from '$lib/core/log';
import { countingRun } from '$lib/core/testing/counting';
import { causeOf, database } from './database';
import { documentStore } from './documents';
import { loadSavedRun, SavedRun } from './saved-runs';

const notes = documentStore('counting', 'note', v.string());
const fate = (writing) => writing.then(() => 'stored', causeOf);

beforeEach(() => deleteDB('recess'));
afterEach(() => vi.restoreAllMocks());

test('a document is not replaced, removed or added again by a tab that has not seen its change', async () => {
  const stale = await notes.add('a', 'first');
  await (await notes.get('a')).replace('second');
  expect(await fate(stale.replace('stale'))).toBe('conflict');
  expect(await fate(notes.add('a', 'again'))).toBe('conflict');
  await stale.remove();
  expect(await notes.all()).toMatchObject([{ id: 'a', value: 'second' }]);
});

test('whichever saves fail or overlap, the last that went through is what loads', async () => {
  await database();
  let failing = [];
  let failures = 0;
  const { commit } = IDBTransaction.prototype;
  vi.spyOn(IDBTransaction.prototype, 'commit').mockImplementation(function () {
    if (!failing.shift()) return commit.call(this);
    failures++;
    this.abort();
  });
  const steps = fc.array(
    fc.record({ action: fc.nat(5), fails: fc.boolean(), waits: fc.boolean() }),
  );
  let runs = 0;
  await fc.assert(
    fc.asyncProperty(steps, async (steps) => {
      const saved = new SavedRun(countingRun({ id: `run${runs++}` }));
      const append = logWriter(saved.run.log);
      failing = steps.map(({ fails }) => fails);
      const fates = [];
      let expected = null;
      for (const { action, fails, waits } of steps) {
        append(++saved.run.ticks, action);
        if (!fails) expected = structuredClone(saved.run);
        fates.push(fate(saved.save()));
        if (waits) await fates.at(-1);
      }
      expect(await Promise.all(fates)).toEqual(
        steps.map(({ fails }) => (fails ? 'failed' : 'stored')),
      );
      expect((await loadSavedRun(saved.run.id))?.run ?? null).toEqual(expected);
    }),
    { seed: 1, numRuns: 60 },
  );
  expect(failures).toBeGreaterThan(20);
});

test('a save writes what is new in the log, and no more', async () => {
  const saved = new SavedRun(countingRun());
  const append = logWriter(saved.run.log);
  for (const tick of [1, 2, 3]) {
    append(tick, 'hold');
    await saved.save();
  }
  const pieces = await (await database()).getAll('savedLogs');
  expect(pieces.map(({ steps }) => steps)).toEqual(Array(3).fill([1, 0]));
});
