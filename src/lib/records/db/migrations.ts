// A released step is never edited: it must do for ever what it did to the databases of its day.
import type { IDBPDatabase, IDBPTransaction } from 'idb';
import { progressInDocument } from '../progress/progress';

type Step = (
  db: IDBPDatabase,
  tx: IDBPTransaction<unknown, string[], 'versionchange'>,
) => Promise<void>;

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

/**
 * Saved runs go by id, with their logs apart; rows that tabs share get revisions; progress gets a
 * store. Records are left as they are, so a long history does not hold up the start.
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
  db.createObjectStore('progress', { keyPath: ['game', 'key', 'value'] });

  const revision = 'first';
  const put = (store: string, row: object): Promise<unknown> => tx.objectStore(store).put(row);
  await Promise.all([
    ...settings.map((row) => put('settings', { ...row, revision })),
    ...documents.map((row) => {
      const progress = progressInDocument(row);
      return progress ? put('progress', progress) : put('documents', { ...row, revision });
    }),
    ...saved.flatMap(({ log, ...run }) => {
      // A damaged row must not fail the upgrade. It is kept, and found out when it is opened.
      const id = typeof run.id === 'string' ? run.id : run.game;
      const moves = (log?.steps?.length ?? 0) / 2;
      return [
        put('saved', { ...run, id, moves, savedAt: Date.now(), revision }),
        put('savedLogs', { ...log, id, firstAction: 0, firstStep: 0 }),
      ];
    }),
  ]);
};

/** The step at index n takes a database from version n to the next. */
export const MIGRATIONS: Step[] = [toVersion1, toVersion2];
