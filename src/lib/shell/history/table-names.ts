import type { Table } from '$lib/core/rules';
import type { Game } from '../contract/game';
import { findGame } from '../contract/games';
import { t } from '$lib/i18n';
import type { RunRecord } from '$lib/records/record';

export interface TableName {
  game: string;
  mode: string;
  level: string;
}

/** Reactive: it follows the language. */
export type NameTable = (game: string, table: Table) => TableName;

/** Loads the views of just those games that the records belong to, since they name the tables. */
export async function tableNamer(
  games: Game[],
  records: Pick<RunRecord, 'game'>[],
): Promise<NameTable> {
  const ids = [...new Set(records.map(({ game }) => game))];
  const views = await Promise.all(ids.map((id) => findGame(games, id)?.view()));

  return (id, table) => {
    const known = findGame(games, id);
    const game = known ? t(known.name) : id;
    try {
      const described = views[ids.indexOf(id)]?.default.describe(table);
      return { game, mode: described?.mode ?? table.mode, level: described?.level ?? table.level };
    } catch {
      // A table that this release does not know, from a damaged row, goes by its keys.
      return { game, mode: table.mode, level: table.level };
    }
  };
}
