import type { Table } from '$lib/core/rules';
import { chosenTable, listRecords, oneOfEachTable, type Order } from '$lib/records/history';
import type { RunRecord } from '$lib/records/record';
import type { Listing } from '$lib/records/records';
import { tableNamer, type NameTable } from '../table-names';
import type { PageLoadEvent } from './$types';
import { PAGE_ROWS, parseQuery, type Query } from './query';

interface Found extends Listing {
  /** The chosen game's tables that have records. */
  tables: Table[];
  order: Order;
  more: boolean;
}

interface Data extends Found {
  query: Query;
  nameTable: NameTable;
  /** False if the browser refuses storage. */
  readable: boolean;
}

const NOTHING: Found = { records: [], damaged: 0, tables: [], order: 'newest', more: false };

async function find(query: Query): Promise<Found> {
  const samples: RunRecord[] = query.game === null ? [] : await oneOfEachTable();
  const tables = samples.filter(({ game }) => game === query.game).map(({ table }) => table);
  const rows = query.rows ?? PAGE_ROWS;

  let order: Order = chosenTable(query) === null ? 'newest' : (query.order ?? 'best');
  let listing = await listRecords(query, order, rows + 1);
  if (order === 'best' && query.order === null && listing.records.length === 0) {
    order = 'newest';
    listing = await listRecords(query, order, rows + 1);
  }
  const { records, damaged } = listing;
  return { records: records.slice(0, rows), damaged, tables, order, more: records.length > rows };
}

export async function load({ url, depends }: PageLoadEvent): Promise<Data> {
  depends('recess:records');
  const query = parseQuery(url.searchParams);
  const found = await find(query).catch(() => null);
  const shown = query.game === null ? (found?.records ?? []) : [{ game: query.game }];
  const nameTable = await tableNamer(shown);
  return { ...(found ?? NOTHING), query, nameTable, readable: found !== null };
}
