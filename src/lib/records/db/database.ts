import {
  openDB,
  type DBSchema,
  type IDBPDatabase,
  type IDBPTransaction,
  type StoreNames,
} from 'idb';
import type { Run } from '$lib/core/run';
import type { RunRecord } from '../record';

/** Something a game keeps besides runs, such as a maze. */
export interface StoredDocument {
  game: string;
  kind: string;
  id: string;
  value: unknown;
}

export interface Stores extends DBSchema {
  records: {
    key: string;
    value: RunRecord;
    indexes: {
      byRank: [tableKey: string, standing: number, date: number];
      // The id ends each of these keys, so that a scan can go on from exactly where it stopped.
      byDate: [date: number, id: string];
      byGame: [game: string, date: number, id: string];
      byTable: [tableKey: string, date: number, id: string];
      byDay: [game: string, day: string];
    };
  };
  replays: { key: string; value: Run };
  /** Each game's run under way. */
  saved: { key: string; value: Run };
  documents: { key: [game: string, kind: string, id: string]; value: StoredDocument };
  settings: { key: string; value: { key: string; value: unknown } };
}

export type Database = IDBPDatabase<Stores>;

let opening: Promise<Database> | null = null;

function forget(): void {
  opening = null;
}

async function open(): Promise<Database> {
  const db = await openDB<Stores>('recess', 1, {
    upgrade(db) {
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
    },
    // A newer release in another tab cannot upgrade the database until this one lets go of it.
    blocking() {
      db.close();
      forget();
    },
    terminated: forget,
  });
  return db;
}

/** The shared connection. After a failure, the next call tries afresh. */
export function database(): Promise<Database> {
  opening ??= open().catch((error: unknown) => {
    forget();
    throw error;
  });
  return opening;
}

/**
 * Makes the requests that `ask` returns, and commits them at once: a page that is closing never sees
 * the event that would commit them by itself.
 */
export async function write<const Names extends StoreNames<Stores>[]>(
  stores: Names,
  ask: (tx: IDBPTransaction<Stores, Names, 'readwrite'>) => unknown[],
): Promise<void> {
  const tx = (await database()).transaction(stores, 'readwrite');
  const requests = ask(tx);
  tx.commit();
  await Promise.all([...requests, tx.done]);
}

/** The keys of a compound index or store that begin with `prefix`. */
export function startingWith(...prefix: string[]): IDBKeyRange {
  // An array sorts after every number and string.
  return IDBKeyRange.bound(prefix, [...prefix, []]);
}
