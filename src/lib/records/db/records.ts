import type { Run } from '$lib/core/run';
import { database, write } from './database';
import type { RunRecord } from '../record';

/** Unchecked: parse it with `runSchema`, then `replay` it. */
export async function loadReplay(id: string): Promise<unknown> {
  return (await database()).get('replays', id);
}

export async function isRecorded(id: string): Promise<boolean> {
  return (await (await database()).count('records', id)) > 0;
}

/** Puts a record and its replay back as they were before an edit. */
export type Undo = () => Promise<void>;

/** The replay may be missing, and such a record must still be open to renaming and deleting. */
export function putRecord(record: RunRecord, run: Run | undefined): Promise<void> {
  return write(['records', 'replays'], (tx) => [
    tx.objectStore('records').put(record),
    run && tx.objectStore('replays').put(run),
  ]);
}

export async function renameRecord(record: RunRecord, names: string[]): Promise<Undo> {
  const run = await (await database()).get('replays', record.id);
  await putRecord({ ...record, names }, run && { ...run, names });
  return () => putRecord(record, run);
}

export async function deleteRecord(record: RunRecord): Promise<Undo> {
  const run = await (await database()).get('replays', record.id);
  await write(['records', 'replays'], (tx) => [
    tx.objectStore('records').delete(record.id),
    tx.objectStore('replays').delete(record.id),
  ]);
  return () => putRecord(record, run);
}
