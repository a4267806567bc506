import { expect, test } from 'vitest';
import { findRules } from '$lib/games/rulebook';
import { EVERYTHING, listRecords } from '$lib/records/queries/history';
import { bestRecords, loadReplay } from '$lib/records/queries/rankings';
import { gamesWithSavedRuns, loadSavedRun } from '$lib/records/db/saved-runs';
import { verifyRun } from '$lib/core/verify';
import { dumpDatabase, restoreDatabase } from '../../tools/records/database-dump';
import { emptyDatabase } from './empty-database';
import { fixture } from '../released';

const released = JSON.parse(fixture('database.json'));

test('a database of version 1 opens with every record, replay and saved run', async () => {
  await restoreDatabase(released);
  const { records, damaged } = await listRecords(EVERYTHING, 'newest', Infinity);
  expect([records.length, damaged]).toEqual([released.stores.records.rows.length, 0]);
  for (const record of records) {
    const verified = await verifyRun(findRules, await loadReplay(record.id));
    expect(record).toMatchObject(verified.value.rules.outcome(verified.value.state));
  }
  expect(await bestRecords('link/timed/hard', 3)).toMatchObject([{ names: ['Ada'] }]);
  expect(await gamesWithSavedRuns()).toEqual(['blocks', 'gomoku', 'link', 'snake']);
  for (const game of await gamesWithSavedRuns()) {
    expect((await verifyRun(findRules, await loadSavedRun(game))).ok).toBe(true);
  }
});

test('an old database ends up with the same stores and indexes as a new one', async () => {
  const layout = async () =>
    JSON.stringify(await dumpDatabase(), (key, value) => (key === 'rows' ? undefined : value));
  const fresh = await layout();
  await emptyDatabase();
  await restoreDatabase(released);
  expect(await layout()).toBe(fresh);
});
