import type { Table } from '$lib/core/rules';
import type { Game } from '../contract/game';
import { findGame, gameName, loadViews } from '../contract/games';

export interface TableName {
  game: string;
  mode: string;
  level: string;
}

/** Reactive: it follows the language. */
export type NameTable = (game: string, table: Table) => TableName;

/** Loads the games' views, since they name the tables. */
export async function tableNamer(games: Game[]): Promise<NameTable> {
  const views = await loadViews(games);

  return (id, table) => {
    const known = findGame(games, id);
    const game = gameName(games, id);
    try {
      const described = known && views[games.indexOf(known)].describe(table);
      return { game, mode: described?.mode ?? table.mode, level: described?.level ?? table.level };
    } catch {
      // A table that this release does not know, from a damaged row, goes by its keys.
      return { game, mode: table.mode, level: table.level };
    }
  };
}
