// Records without replays, put straight into the database: the history reads nothing else.
import type { Page } from '@playwright/test';
import { tableKey, type RunRecord } from '../src/lib/records/record';
import { standingOf } from '../src/lib/records/standing';

/** A fresh win of Ada's in a table such as `link/timed/easy`, unless `changes` say otherwise. */
export function madeUp(key: string, { by = 'score', ...changes }): RunRecord {
  const [game, mode, level] = key.split('/');
  const table = { mode, level, version: 1, by };
  const record = {
    ...{ id: crypto.randomUUID(), game, version: 1, table, tableKey: tableKey(game, table) },
    ...{ names: ['Ada'], origin: 'fresh', date: Date.now(), result: 'won', score: 0 },
    ...{ ticks: 3600, penalty: 0, aided: false, stats: {}, ...changes },
  };
  return { ...record, standing: standingOf(record) };
}

/** The page must have drawn a screen of the app, which makes the database. */
export function storeRecords(page: Page, records: RunRecord[]) {
  return page.evaluate(async (json) => {
    const opening = indexedDB.open('recess');
    await new Promise((resolve) => (opening.onsuccess = resolve));
    const tx = opening.result.transaction('records', 'readwrite');
    for (const record of JSON.parse(json)) tx.objectStore('records').put(record);
    await new Promise((resolve, reject) => ([tx.oncomplete, tx.onabort] = [resolve, reject]));
    opening.result.close();
  }, JSON.stringify(records));
}
