import { openDB } from 'idb';
import { expect, onTestFinished, test, vi } from 'vitest';
import { findRules } from '$lib/games/rulebook';
import { EVERYTHING, listRecords } from '$lib/records/queries/history';
import { causeOf, database, onOutdated } from '$lib/records/db/database';
import { loadReplay } from '$lib/records/db/records';
import { loadProgress } from '$lib/records/queries/progress';
import { bestRecords } from '$lib/records/queries/rankings';
import { listSavedRuns, loadSavedRun } from '$lib/records/db/saved-runs';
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
  expect(new Set(records.flatMap(({ version, table }) => [version, table.version]))).toEqual(
    new Set([1]),
  );

  const { saved, documents, settings } = released.stores;
  expect(await listSavedRuns()).toHaveLength(4);
  for (const run of saved.rows) expect((await loadSavedRun(run.id)).run).toEqual(run);
  expect(await (await database()).getAll('documents')).toMatchObject(documents.rows);
  expect(await (await database()).getAll('settings')).toMatchObject(settings.rows);
});

test('stages and dailies of version 1 become progress, and a damaged save fails nothing else', async () => {
  const old = structuredClone(released);
  const stage = (value) => ({ game: 'link', kind: 'reached-stage', id: `easy-${value}`, value });
  old.stores.documents.rows.push(stage(2), stage(10), stage(3));
  old.stores.saved.rows[0] = { game: 'blocks', log: 7 };
  await restoreDatabase(old);
  expect(await loadProgress('link')).toEqual({ 'stage easy': 10, 'daily 2026-12-25': 2 });
  expect([await loadSavedRun('blocks'), (await listSavedRuns()).length]).toEqual(['damaged', 4]);
});

test('the ranks and names of version 1 are made true', async () => {
  const old = structuredClone(released);
  const { records, replays, settings } = old.stores;
  function copy(of, id, change) {
    for (const { rows } of [records, replays]) {
      rows.push({ ...rows.find((row) => row.id.startsWith(of)), id, ...change });
    }
  }
  const stats = { hints: 0, undos: 0 };
  copy('gomoku-standard', 'unaided', { score: 500, stats, names: ['玩家 1'] });
  copy('gomoku-standard', 'lost', { score: 0, result: 'lost', stats, date: 1 });
  copy('link-daily', 'second', { date: 2e12 });
  copy('link-daily', 'forged', { date: 1, seed: 1 });
  settings.rows[0].value = 'Player 1';
  await restoreDatabase(old);

  const ranking = async (table) => (await bestRecords(table, 9)).map(({ id }) => id);
  expect(await ranking('gomoku/computer/easy')).toEqual([
    'unaided',
    'gomoku-standard-13vpqnv',
    'lost',
  ]);
  expect(await ranking('link/daily/easy')).toEqual(['link-daily-1vk6slj']);
  expect(await ranking('link/stages/easy')).toEqual(['link-stages-1u9sobp']);
  const db = await database();
  for (const store of ['records', 'replays']) {
    expect(await db.get(store, 'unaided')).toMatchObject({ names: [''] });
    expect(await db.get(store, 'second')).toMatchObject({ origin: 'known' });
  }
  expect(await db.getAll('settings')).toMatchObject([{ value: '' }]);
});

test('a tab lets a newer release upgrade the database, and learns that it is outdated', async () => {
  const { version } = await database();
  const heard = vi.fn();
  onTestFinished(onOutdated(heard));
  (await openDB('recess', version + 1)).close();
  expect(heard).toHaveBeenCalledOnce();
  expect(await listSavedRuns().catch(causeOf)).toBe('outdated');
});

test('an old database ends up with the same stores and indexes as a new one', async () => {
  const layout = async () =>
    JSON.stringify(await dumpDatabase(), (key, value) => (key === 'rows' ? undefined : value));
  const fresh = await layout();
  await emptyDatabase();
  await restoreDatabase(released);
  expect(await layout()).toBe(fresh);
});
