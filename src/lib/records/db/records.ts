import type { Run } from '$lib/core/run';
import { database, write } from './database';
import type { RunRecord } from '../record';

/** Puts a record and its replay back as they were before an edit. */
export type Undo = () => Promise<void>;

/** The replay may be missing, and such a record must still be open to renaming and deleting. */
function store(record: RunRecord, run: Run | undefined): Promise<void> {
  return write(['records', 'replays'], (tx) => [
    tx.objectStore('records').put(record),
    run && tx.objectStore('replays').put(run),
  ]);
}

export async function renameRecord(record: RunRecord, names: string[]): Promise<Undo> {
  const run = await (await database()).get('replays', record.id);
  await store({ ...record, names }, run && { ...run, names });
  return () => store(record, run);
}

export async function deleteRecord(record: RunRecord): Promise<Undo> {
  const run = await (await database()).get('replays', record.id);
  await write(['records', 'replays'], (tx) => [
    tx.objectStore('records').delete(record.id),
    tx.objectStore('replays').delete(record.id),
  ]);
  return () => store(record, run);
}
