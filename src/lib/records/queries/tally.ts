import type { Table } from '$lib/core/rules';
import { gatherFigures, type Figures } from './figures';

/** A table's wins, losses and draws by name, most wins first. */
export async function tallyOf(game: string, table: Table): Promise<Figures['tally']> {
  const { mode, level, version } = table;
  const filter = { game, mode, level, version, name: null };
  const figures = await gatherFigures(filter, { order: 'newest', isEndless: () => false });
  return figures?.tally ?? [];
}
