import type { Run } from '$lib/core/run';
import { database, startingWith } from '../db/database';
import { isRecord, type RunRecord } from '../record';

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

interface Cursor {
  value: unknown;
  continue(): Promise<Cursor | null>;
}

export interface Listing {
  records: RunRecord[];
  /** How many damaged rows were passed over. */
  damaged: number;
}

/** Walks an index no further than it must, so the cost does not grow with the history. */
export async function firstRecords(
  opening: Promise<Cursor | null>,
  count: number,
  wanted: (record: RunRecord) => boolean = () => true,
): Promise<Listing> {
  const listing: Listing = { records: [], damaged: 0 };
  for (let cursor = await opening; cursor; cursor = await cursor.continue()) {
    const row = cursor.value;
    if (!isRecord(row)) listing.damaged++;
    else if (wanted(row) && listing.records.push(row) >= count) break;
  }
  return listing;
}

export async function bestRecords(tableKey: string, count: number): Promise<RunRecord[]> {
  const index = (await database()).transaction('records').store.index('byRank');
  return (await firstRecords(index.openCursor(startingWith(tableKey)), count)).records;
}

/** A record's place in its table, from 1; null if it is unranked. The earlier of two ties leads. */
export async function rankOf({ tableKey, standing, date }: RunRecord): Promise<number | null> {
  if (standing === undefined) return null;
  const upToHere = IDBKeyRange.bound([tableKey], [tableKey, standing, date]);
  return (await database()).countFromIndex('records', 'byRank', upToHere);
}
