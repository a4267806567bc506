// A released step is never edited: it must do for ever what it did to the databases of its day.
import type { IDBPDatabase, IDBPTransaction } from 'idb';
import * as v from 'valibot';
import { runSchema, type Run } from '$lib/core/run';
import { dailyProgress } from '../progress/dailies';
import { parseRecord, type RunRecord } from '../record';
import { dailyOf, isRanked, standingOf, trueOrigin } from '../standing';
import { progressInDocument, settingWithGivenNames, withGivenNames } from './version1';

type Upgrade = IDBPTransaction<unknown, string[], 'versionchange'>;
type Step = (db: IDBPDatabase, tx: Upgrade) => Promise<void>;

const toVersion1: Step = async (db) => {
  const records = db.createObjectStore('records', { keyPath: 'id' });
  records.createIndex('byRank', ['tableKey', 'standing', 'date']);
  records.createIndex('byDate', ['date', 'id']);
  records.createIndex('byGame', ['game', 'date', 'id']);
  records.createIndex('byTable', ['tableKey', 'date', 'id']);
  records.createIndex('byDay', ['game', 'table.day']);
  db.createObjectStore('replays', { keyPath: 'id' });
  db.createObjectStore('saved', { keyPath: 'game' });
  db.createObjectStore('documents', { keyPath: ['game', 'kind', 'id'] });
  db.createObjectStore('settings', { keyPath: 'key' });
};

/** An upgrade cannot wait for a game's rules to load, so what it needs of their version 1 is here. */
const FREE_AIDS: Record<string, string[] | undefined> = {
  gomoku: ['hints', 'undos'],
  link: ['undos'],
};
const GIVE_UP: Record<string, unknown> = {
  link: { type: 'giveUp' },
  blocks: { type: 'giveUp' },
  snake: 'giveUp',
};
const headStartSchema = v.union([
  v.object({ mode: v.literal('stages'), stage: v.pipe(v.number(), v.minValue(2)) }),
  v.object({ moves: v.tuple([v.number()]) }),
  v.object({ setup: v.object({ black: v.tuple([v.number()]) }) }),
  v.object({ setup: v.object({ white: v.tuple([v.number()]) }) }),
]);
const isRun = (row: unknown): row is Run => v.is(runSchema, row);
const originByOptions = (options: unknown): 'continued' | undefined =>
  v.is(headStartSchema, options) ? 'continued' : undefined;

/**
 * Version 1 took a backup's word for a run's origin, ranked free aids like any run, stored default
 * names, and left rivals and finished dailies to the replays. Only the replays that may show a
 * difference are read, and only rows that change are written.
 */
async function mendRecords(tx: Upgrade): Promise<void> {
  const [records, replays] = [tx.objectStore('records'), tx.objectStore('replays')];
  const dailies = new Set<string>();

  async function mend(old: RunRecord): Promise<void> {
    const { game, table } = old;
    const record = { ...withGivenNames(old) };
    const renamed = record.names.some((name, at) => name !== old.names[at]);
    const doubtful = table.mode === 'stages' || (game === 'gomoku' && old.aided);
    const telling = renamed || doubtful || table.day || old.origin === 'known';
    const stored: unknown = telling ? await replays.get(old.id) : undefined;
    const run = isRun(stored) ? withGivenNames(stored) : undefined;
    if (run?.rival) record.rival = run.rival;
    if (run) {
      const rules = { table: () => table, origin: originByOptions };
      record.origin = trueOrigin(rules, { ...run, origin: old.origin });
    }
    if (record.origin === 'daily') {
      if (dailies.has(dailyOf(game, table))) record.origin = 'known';
      dailies.add(dailyOf(game, table));
    }
    record.standing = standingOf(record, FREE_AIDS[game]);
    const runDiffers = renamed || record.rival || record.origin !== old.origin;
    if (runDiffers || record.standing !== old.standing) await records.put(record);
    if (!run) return;
    if (runDiffers) await replays.put({ ...run, origin: record.origin });
    for (const [key, value] of Object.entries(dailyProgress(GIVE_UP[game], run, record))) {
      await tx.objectStore('progress').put({ game, key, value });
    }
  }

  // Oldest first, so that a day's first try is the one that keeps its rank.
  for (const row of await records.index('byDate').getAll()) {
    const record = parseRecord(row);
    if (record) await mend(record);
  }
}

/**
 * Saved runs go by id, with their logs apart; rows that tabs share get revisions; progress gets a
 * store, and rivals and names an index each.
 */
const toVersion2: Step = async (db, tx) => {
  const keys = { saved: ['id'], documents: ['game', 'kind', 'id'], settings: ['key'] };
  const [saved, documents, settings] = await Promise.all(
    Object.keys(keys).map((name) => tx.objectStore(name).getAll()),
  );
  for (const [name, key] of Object.entries(keys)) {
    db.deleteObjectStore(name);
    db.createObjectStore(name, { keyPath: [...key, 'revision'] }).createIndex('only', key, {
      unique: true,
    });
  }
  db.createObjectStore('savedLogs', { keyPath: ['id', 'firstStep'] });
  tx.objectStore('records').createIndex('byRival', 'rival.name');
  tx.objectStore('records').createIndex('byName', 'names', { multiEntry: true });
  db.createObjectStore('progress', { keyPath: ['game', 'key', 'value'] });

  const revision = 'first';
  const put = (store: string, row: object): Promise<unknown> => tx.objectStore(store).put(row);
  await Promise.all([
    ...settings.map((row) => put('settings', { ...settingWithGivenNames(row), revision })),
    ...documents.map((row) => {
      const progress = progressInDocument(row);
      return progress ? put('progress', progress) : put('documents', { ...row, revision });
    }),
    ...saved.flatMap(({ log, ...run }) => {
      // A damaged row must not fail the upgrade. It is kept, and found out when it is opened.
      const id = typeof run.id === 'string' ? run.id : run.game;
      const moves = (log?.steps?.length ?? 0) / 2;
      const origin = (isRanked(run.origin) && originByOptions(run.options)) || run.origin;
      return [
        put('saved', { ...withGivenNames(run), id, origin, moves, savedAt: Date.now(), revision }),
        put('savedLogs', { ...log, id, firstAction: 0, firstStep: 0 }),
      ];
    }),
  ]);
  await mendRecords(tx);
};

/** The step at index n takes a database from version n to the next. */
export const MIGRATIONS: Step[] = [toVersion1, toVersion2];
