import type { Table } from '$lib/core/rules';
import { causeOf, type StorageFailure } from '$lib/records/db/database';
import {
  chosenTable,
  listRecords,
  oneOfEachTable,
  type Order,
  type Rows,
} from '$lib/records/queries/history';
import { bestRecords } from '$lib/records/queries/rankings';
import { loadTrophies, type Trophy } from '$lib/records/queries/trophies';
import type { RunRecord } from '$lib/records/record';
import { tableNamer, type NameTable } from './table-names';
import type { Game } from '../contract/game';
import { isBlank, PAGE_ROWS, parseQuery, type Query } from './query';

/** The latest runs, under the trophy board. */
const RECENT_ROWS = 5;

interface Found extends Rows {
  order: Order;
  more: boolean;
  /** The chosen game's tables that have records. */
  tables: Table[];
  /** The first record of the chosen table, whoever set it. */
  best?: RunRecord;
  /** For the trophy board alone. */
  trophies: Trophy[];
}

export interface HistoryData extends Found {
  query: Query;
  nameTable: NameTable;
  /** Why storage could not be read, if it could not. */
  failure: StorageFailure | null;
}

const NOTHING: Found = {
  records: [],
  ranks: [],
  damaged: 0,
  order: 'newest',
  more: false,
  tables: [],
  trophies: [],
};

/** A table opens on its ranking, unless that is empty and the URL did not ask for it. */
async function list(query: Query, count: number): Promise<Rows & { order: Order }> {
  if (chosenTable(query) !== null && query.order !== 'newest') {
    const ranking = await listRecords(query, 'best', count);
    if (query.order === 'best' || ranking.records.length > 0) return { ...ranking, order: 'best' };
  }
  return { ...(await listRecords(query, 'newest', count)), order: 'newest' };
}

async function find(query: Query): Promise<Found> {
  const rows = isBlank(query) ? RECENT_ROWS : (query.rows ?? PAGE_ROWS);
  const table = chosenTable(query);
  const [{ records, ...listing }, samples, [best], trophies] = await Promise.all([
    list(query, rows + 1),
    query.game === null ? [] : oneOfEachTable(query.game),
    table === null ? [] : bestRecords(table, 1),
    isBlank(query) ? loadTrophies() : [],
  ]);
  return {
    ...listing,
    records: records.slice(0, rows),
    more: records.length > rows,
    tables: samples.map(({ table }) => table),
    best,
    trophies,
  };
}

export async function loadHistory(games: Game[], search: URLSearchParams): Promise<HistoryData> {
  const query = parseQuery(games, search);
  let failure: StorageFailure | null = null;
  const [found, nameTable] = await Promise.all([
    find(query).catch((error: unknown) => {
      failure = causeOf(error);
      return NOTHING;
    }),
    tableNamer(games.filter(({ id }) => query.game === null || id === query.game)),
  ]);
  return { ...found, query, nameTable, failure };
}
