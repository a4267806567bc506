import { database, startingWith } from '../db/database';
import { parseRecord, type RunRecord } from '../record';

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
    const row = parseRecord(cursor.value);
    if (!row) listing.damaged++;
    else if (wanted(row) && listing.records.push(row) >= count) break;
  }
  return listing;
}

/** A score of nothing is in the history, but is nobody's best. */
export function hasEarned({ table, score }: RunRecord): boolean {
  return table.by !== 'score' || score > 0;
}

export async function bestRecords(tableKey: string, count: number): Promise<RunRecord[]> {
  const index = (await database()).transaction('records').store.index('byRank');
  return (await firstRecords(index.openCursor(startingWith(tableKey)), count)).records;
}

/** The first record of every table, by its key. It leaps from table to table, however long they are. */
export async function bestOfEachTable(): Promise<Map<string, RunRecord>> {
  const best = new Map<string, RunRecord>();
  let cursor = await (await database()).transaction('records').store.index('byRank').openCursor();
  while (cursor) {
    const row = parseRecord(cursor.value);
    if (row && hasEarned(row)) best.set(row.tableKey, row);
    cursor = await cursor.continue(row ? [row.tableKey, Infinity, Infinity] : undefined);
  }
  return best;
}

/** A record's place in its table, from 1; null if it is unranked. The earlier of two ties leads. */
export async function rankOf({ tableKey, standing, date }: RunRecord): Promise<number | null> {
  if (standing === undefined) return null;
  const upToHere = IDBKeyRange.bound([tableKey], [tableKey, standing, date]);
  return (await database()).countFromIndex('records', 'byRank', upToHere);
}
