import type { Table } from '$lib/core/rules';
import { gatherFigures, isPlayedOn, type Figures, type Results } from './figures';
import { EVERYTHING, scanRecords } from './history';

/** A table's wins, losses and draws by name, most wins first. */
export async function tallyOf(game: string, table: Table): Promise<Figures['tally']> {
  const { mode, level, version } = table;
  const filter = { game, mode, level, version, name: null };
  const figures = await gatherFigures(filter, { order: 'newest', isEndless: () => false });
  return figures?.tally ?? [];
}

/** The wins, losses and draws in each table of a mode, by the table's key. */
export async function resultsByTable(game: string, mode: string): Promise<Map<string, Results>> {
  const tables = new Map<string, Results>();
  for await (const batch of scanRecords({ ...EVERYTHING, game, mode })) {
    for (const { tableKey, result } of batch.filter((record) => !isPlayedOn(record))) {
      const results = tables.get(tableKey) ?? { won: 0, lost: 0, drawn: 0 };
      results[result]++;
      tables.set(tableKey, results);
    }
  }
  return tables;
}
