import type { Run } from '$lib/core/run';
import { database, startingWith } from './database';
import type { RunRecord } from './record';

/** Stores a finished run and frees its game's saved place, all or nothing. */
export async function putRecord(record: RunRecord, run: Run): Promise<void> {
  const tx = (await database()).transaction(['records', 'replays', 'saved'], 'readwrite');
  const saved = tx.objectStore('saved');
  await Promise.all([
    tx.done,
    tx.objectStore('records').put(record),
    tx.objectStore('replays').put(run),
    saved.get(run.game).then((row) => (row?.id === run.id ? saved.delete(run.game) : undefined)),
  ]);
}

/** Unchecked: parse it with `runSchema`, then `replay` it. */
export async function loadReplay(id: string): Promise<unknown> {
  return (await database()).get('replays', id);
}

export async function bestRecords(tableKey: string, count: number): Promise<RunRecord[]> {
  return (await database()).getAllFromIndex('records', 'byRank', startingWith(tableKey), count);
}

/** A record's place in its table, from 1; null if it is unranked. The earlier of two ties leads. */
export async function rankOf({ tableKey, standing, date }: RunRecord): Promise<number | null> {
  if (standing === undefined) return null;
  const upToHere = IDBKeyRange.bound([tableKey], [tableKey, standing, date]);
  return (await database()).countFromIndex('records', 'byRank', upToHere);
}
