import type { Table } from '$lib/core/rules';
import { causeOf, type StorageFailure } from '$lib/records/db/database';
import { chosenTable, listRecords, oneOfEachTable, type Order } from '$lib/records/queries/history';
import type { Listing } from '$lib/records/queries/rankings';
import { tableNamer, type NameTable } from './table-names';
import type { Game } from '../contract/game';
import { PAGE_ROWS, parseQuery, type Query } from './query';

interface Found extends Listing {
  /** The chosen game's tables that have records. */
  tables: Table[];
  order: Order;
  more: boolean;
}

export interface HistoryData extends Found {
  query: Query;
  nameTable: NameTable;
  /** Why storage could not be read, if it could not. */
  failure: StorageFailure | null;
}

const NOTHING: Found = { records: [], damaged: 0, tables: [], order: 'newest', more: false };

/** A table opens on its ranking, unless that is empty and the URL did not ask for it. */
async function list(query: Query, count: number): Promise<Listing & { order: Order }> {
  if (chosenTable(query) !== null && query.order !== 'newest') {
    const ranking = await listRecords(query, 'best', count);
    if (query.order === 'best' || ranking.records.length > 0) return { ...ranking, order: 'best' };
  }
  return { ...(await listRecords(query, 'newest', count)), order: 'newest' };
}

async function find(query: Query): Promise<Found> {
  const rows = query.rows ?? PAGE_ROWS;
  const [{ records, ...listing }, samples] = await Promise.all([
    list(query, rows + 1),
    query.game === null ? [] : oneOfEachTable(query.game),
  ]);
  const tables = samples.map(({ table }) => table);
  return { ...listing, records: records.slice(0, rows), more: records.length > rows, tables };
}

export async function loadHistory(games: Game[], search: URLSearchParams): Promise<HistoryData> {
  const query = parseQuery(games, search);
  let failure: StorageFailure | null = null;
  const found = await find(query).catch((error: unknown) => {
    failure = causeOf(error);
    return NOTHING;
  });
  const shown = query.game === null ? found.records : [{ game: query.game }];
  const nameTable = await tableNamer(games, shown);
  return { ...found, query, nameTable, failure };
}
