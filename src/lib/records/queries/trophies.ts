import type { Table } from '$lib/core/rules';
import { database, startingWith } from '../db/database';
import type { RunRecord } from '../record';
import { measure } from './figures';
import { oneOfEachTable } from './history';
import { bestOfEachTable, firstRecords } from './rankings';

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
      const cursor = index.openCursor(startingWith(sample.tableKey), 'prev');
      const { records } = await firstRecords(cursor, TREND_RUNS);
      const [last = sample] = records;
      const ranked = records.filter(({ standing }) => standing !== undefined);
      const trend = ranked.flatMap((record) => measure(record) ?? []).reverse();
      return { game: last.game, table: last.table, best: bests.get(last.tableKey), last, trend };
    }),
  );
}
