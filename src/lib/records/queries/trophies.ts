import type { Table } from '$lib/core/rules';
import { database, startingWith } from '../db/database';
import { parseRecord, type RunRecord } from '../record';
import { measure } from './figures';
import { oneOfEachTable } from './history';
import { bestOfEachTable } from './rankings';

const TREND_RUNS = 8;

/** What there is to show for a table that has been played. */
export interface Trophy {
  game: string;
  table: Table;
  /** Missing until a ranked run earns something. */
  best?: RunRecord;
  last: RunRecord;
  /** The results of the ranked runs among the last few, oldest first. */
  trend: number[];
}

/** Reads a few records of each table, so its cost does not grow with the history. */
export async function loadTrophies(): Promise<Trophy[]> {
  const [bests, samples] = await Promise.all([bestOfEachTable(), oneOfEachTable()]);
  const index = (await database()).transaction('records').store.index('byTable');
  return Promise.all(
    samples.map(async (sample) => {
      // Three requests a table, where a cursor would take one a record.
      const whole = startingWith(sample.tableKey);
      const oldest = await (await index.openKeyCursor(whole, 'prev'))?.advance(TREND_RUNS - 1);
      const rows = await index.getAll(oldest ? IDBKeyRange.bound(oldest.key, whole.upper) : whole);
      const records = rows.flatMap((row) => parseRecord(row) ?? []).reverse();
      const [last = sample] = records;
      const ranked = records.filter(({ standing }) => standing !== undefined);
      const trend = ranked.flatMap((record) => measure(record) ?? []).reverse();
      return { game: last.game, table: last.table, best: bests.get(last.tableKey), last, trend };
    }),
  );
}
