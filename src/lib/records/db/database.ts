import { openDB, type IDBPDatabase } from 'idb';
import { listeners } from '$lib/core/listeners';
import { MIGRATIONS } from './migrations';
import type { StoreName, Stores, Writing } from './schema';

export type Database = IDBPDatabase<Stores>;

/**
 * Why storage failed. `conflict` is a row that another tab has changed, and `outdated` a database
 * that a newer release has upgraded.
 */
export type StorageFailure = 'full' | 'off' | 'conflict' | 'outdated' | 'failed';

const FAILURES: Record<string, StorageFailure | undefined> = {
  QuotaExceededError: 'full',
  SecurityError: 'off',
  ConstraintError: 'conflict',
  VersionError: 'outdated',
};

/** Everything here that touches storage rejects if it fails. This names the cause. */
export function causeOf(error: unknown): StorageFailure {
  return (error instanceof Error && FAILURES[error.name]) || 'failed';
}

const outdated = listeners();
/** Hears that a newer release has the database, so that this page can store nothing more. */
export const onOutdated = outdated.add;

let opening: Promise<Database> | null = null;

function forget(): void {
  opening = null;
}

async function open(): Promise<Database> {
  const db = await openDB('recess', MIGRATIONS.length, {
    async upgrade(db, oldVersion, _, tx) {
      // Opening fails in its turn, and that is what the caller hears.
      tx.done.catch(() => {});
      try {
        for (const step of MIGRATIONS.slice(oldVersion)) await step(db, tx);
      } catch {
        abort(tx);
      }
    },
    // A newer release in another tab cannot upgrade the database until this one lets go of it.
    blocking(_, newVersion) {
      db.close();
      forget();
      if (newVersion !== null) outdated.tell();
    },
    terminated: forget,
  });
  return db as IDBPDatabase<unknown> as Database;
}

function abort(tx: { abort(): void }): void {
  try {
    tx.abort();
  } catch {
    // The failed request has aborted it already.
  }
}

/** The shared connection. After a failure, the next call tries afresh. */
export function database(): Promise<Database> {
  opening ??= open().catch((error: unknown) => {
    forget();
    if (causeOf(error) === 'outdated') outdated.tell();
    throw error;
  });
  return opening;
}

/** Adds requests to a transaction, and gives them back to be waited for. */
export type Change = (tx: Writing) => unknown[];

/**
 * Makes a change, all or nothing, and commits it at once: a page that is closing never sees the
 * event that would commit it by itself. So no change may wait for a read.
 */
export async function write(stores: StoreName[], change: Change): Promise<void> {
  const tx = (await database()).transaction(stores, 'readwrite');
  const done = tx.done.then(
    () => true,
    () => false,
  );
  try {
    const requests = change(tx);
    tx.commit();
    await Promise.all([...requests, tx.done]);
  } catch (error) {
    abort(tx);
    await done;
    // The transaction knows the first cause; a request may know only that it was aborted.
    throw tx.error ?? error;
  }
}

/** The keys of a compound index or store that begin with `prefix`. */
export function startingWith(...prefix: string[]): IDBKeyRange {
  // An array sorts after every number and string.
  return IDBKeyRange.bound(prefix, [...prefix, []]);
}

export function randomId(): string {
  const parts = crypto.getRandomValues(new Uint32Array(3));
  return Array.from(parts, (part) => part.toString(36).padStart(7, '0')).join('');
}
