import { database, startingWith } from '../db/database';
import { parseRecord, tableKey, type RunRecord } from '../record';
import { firstRecords, type Listing } from './rankings';

/** Null stands for any. An empty name is that of a player who gave none. */
export interface Filter {
  game: string | null;
  mode: string | null;
  level: string | null;
  /** Which of a level's tables, where new rules have split it. Null is the first. */
  version: number | null;
  name: string | null;
}

export const EVERYTHING: Filter = {
  game: null,
  mode: null,
  level: null,
  version: null,
  name: null,
};

export type Order = 'best' | 'newest';

/** Small enough that a slow phone reads and checks a batch between two frames. */
const BATCH = 250;

/** The key of the one table that a filter picks out, if it does. */
export function chosenTable({ game, mode, level, version }: Filter): string | null {
  if (game === null || mode === null || level === null) return null;
  return tableKey(game, { mode, level, version: version ?? 1 });
}

export function matches(filter: Filter, record: RunRecord): boolean {
  const { game, mode, level, version, name } = filter;
  return (
    (game === null || record.game === game) &&
    (mode === null || record.table.mode === mode) &&
    (level === null || record.table.level === level) &&
    (mode === null || level === null || record.table.version === (version ?? 1)) &&
    (name === null || record.names.includes(name))
  );
}

/** The narrowest index by date that holds all of a filter's records. */
function timeline(filter: Filter): { index: 'byTable' | 'byGame' | 'byDate'; prefix: string[] } {
  const table = chosenTable(filter);
  if (table !== null) return { index: 'byTable', prefix: [table] };
  if (filter.game !== null) return { index: 'byGame', prefix: [filter.game] };
  return { index: 'byDate', prefix: [] };
}

export interface Rows extends Listing {
  /** In the best order, each record's place among everyone's, whichever name was asked for. */
  ranks: number[];
}

/** A walk would cross the whole history for a name with few records, so those are read by name. */
async function listRare(rows: unknown[], filter: Filter, table: string | null): Promise<Rows> {
  const sound = rows.flatMap((row) => parseRecord(row) ?? []);
  const damaged = rows.length - sound.length;
  const found = sound.filter((record) => matches(filter, record));
  if (table === null) {
    const records = found.sort((a, b) => indexedDB.cmp([b.date, b.id], [a.date, a.id]));
    return { records, damaged, ranks: [] };
  }
  const ranking = await (
    await database()
  ).getAllKeysFromIndex('records', 'byRank', startingWith(table));
  const byId = new Map(found.map((record) => [record.id, record]));
  return {
    records: ranking.flatMap((id) => byId.get(id) ?? []),
    damaged,
    ranks: ranking.flatMap((id, at) => (byId.has(id) ? [at + 1] : [])),
  };
}

/** Only a single table has a best order, and it holds ranked records alone. */
export async function listRecords(filter: Filter, order: Order, count: number): Promise<Rows> {
  const db = await database();
  const table = order === 'best' ? chosenTable(filter) : null;
  const named =
    filter.name === null ? null : await db.getAllFromIndex('records', 'byName', filter.name, BATCH);
  if (named && named.length < BATCH) {
    const { records, damaged, ranks } = await listRare(named, filter, table);
    return { records: records.slice(0, count), damaged, ranks: ranks.slice(0, count) };
  }

  const { store } = db.transaction('records');
  if (table === null) {
    const { index, prefix } = timeline(filter);
    const cursor = store.index(index).openCursor(startingWith(...prefix), 'prev');
    return { ...(await firstRecords(cursor, count, (it) => matches(filter, it))), ranks: [] };
  }

  const ranks: number[] = [];
  let passed = 0;
  const cursor = store.index('byRank').openCursor(startingWith(table));
  const listing = await firstRecords(cursor, count, (record) => {
    passed++;
    const wanted = matches(filter, record);
    if (wanted) ranks.push(passed);
    return wanted;
  });
  return { ...listing, ranks };
}

/** All of a filter's records, oldest first, in batches that leave the page free in between. */
export async function* scanRecords(filter: Filter): AsyncGenerator<RunRecord[]> {
  const { index, prefix } = timeline(filter);
  let range = startingWith(...prefix);
  for (;;) {
    const rows = await (await database()).getAllFromIndex('records', index, range, BATCH);
    yield rows.flatMap((row) => parseRecord(row) ?? []).filter((row) => matches(filter, row));
    if (rows.length < BATCH) return;
    const { date, id } = rows[BATCH - 1];
    range = IDBKeyRange.bound([...prefix, date, id], range.upper, true);
  }
}

/** One record of each table that has any, found by leaping from table to table. */
export async function oneOfEachTable(game?: string): Promise<RunRecord[]> {
  const range = game === undefined ? null : IDBKeyRange.bound([`${game}/`], [`${game}/\uffff`]);
  const found: RunRecord[] = [];
  const { store } = (await database()).transaction('records');
  let cursor = await store.index('byTable').openCursor(range);
  while (cursor) {
    const row = parseRecord(cursor.value);
    if (row) found.push(row);
    cursor = await cursor.continue(row ? [row.tableKey, Infinity, ''] : undefined);
  }
  return found;
}
