import { openDB, unwrap } from 'idb';
import { database } from '$lib/records/db/database';

type KeyPath = string | string[];

interface StoreDump {
  keyPath: KeyPath;
  indexes: Record<string, KeyPath>;
  /** The names of the indexes that allow one row a key. */
  unique?: string[];
  multiEntry?: string[];
  rows: unknown[];
}

/** A whole IndexedDB database as JSON: enough to build it again as an older release left it. */
export interface DatabaseDump {
  name: string;
  version: number;
  stores: Record<string, StoreDump>;
}

export async function dumpDatabase(): Promise<DatabaseDump> {
  const db = await database();
  const dump: DatabaseDump = { name: db.name, version: db.version, stores: {} };
  for (const name of db.objectStoreNames) {
    const store = unwrap(db).transaction(name).objectStore(name);
    const indexes = [...store.indexNames].map((index) => [index, store.index(index).keyPath]);
    dump.stores[name] = {
      keyPath: store.keyPath ?? [],
      indexes: Object.fromEntries(indexes),
      unique: [...store.indexNames].filter((index) => store.index(index).unique),
      multiEntry: [...store.indexNames].filter((index) => store.index(index).multiEntry),
      rows: await db.getAll(name),
    };
  }
  return dump;
}

/** Uses none of the app's own database code, which is what gets tested against the result. */
export async function restoreDatabase({ name, version, stores }: DatabaseDump): Promise<void> {
  const db = await openDB(name, version, {
    upgrade(db) {
      for (const [
        storeName,
        { keyPath, indexes, unique = [], multiEntry = [], rows },
      ] of Object.entries(stores)) {
        const store = db.createObjectStore(storeName, { keyPath });
        for (const [index, path] of Object.entries(indexes)) {
          store.createIndex(index, path, {
            unique: unique.includes(index),
            multiEntry: multiEntry.includes(index),
          });
        }
        for (const row of rows) void store.add(row);
      }
    },
  });
  db.close();
}
