import type { Run } from '$lib/core/run';
import { database } from './database';
import type { RunRecord } from './record';

/** Puts a record and its replay back as they were before an edit. */
export type Undo = () => Promise<void>;

/** The replay may be missing, and such a record must still be open to renaming and deleting. */
async function write(record: RunRecord, run: Run | undefined): Promise<void> {
  const tx = (await database()).transaction(['records', 'replays'], 'readwrite');
  await Promise.all([
    tx.done,
    tx.objectStore('records').put(record),
    run && tx.objectStore('replays').put(run),
  ]);
}

export async function renameRecord(record: RunRecord, names: string[]): Promise<Undo> {
  const run = await (await database()).get('replays', record.id);
  await write({ ...record, names }, run && { ...run, names });
  return () => write(record, run);
}

export async function deleteRecord(record: RunRecord): Promise<Undo> {
  const tx = (await database()).transaction(['records', 'replays'], 'readwrite');
  const [run] = await Promise.all([
    tx.objectStore('replays').get(record.id),
    tx.objectStore('replays').delete(record.id),
    tx.objectStore('records').delete(record.id),
    tx.done,
  ]);
  return () => write(record, run);
}
