import { createContext } from 'svelte';
import { t } from '$lib/i18n';
import type { Game, GameView } from './game';

/** Every game, in the order of the home page. The root layout provides it: the shell names no game. */
export const [getGames, setGames] = createContext<Game[]>();

export function loadViews(games: Game[]): Promise<GameView[]> {
  return Promise.all(games.map(async (game) => (await game.view()).default));
}

export function findGame(games: Game[], id: string | null): Game | undefined {
  return games.find((game) => game.id === id);
}

/** A game that this release does not know goes by its id. */
export function gameName(games: Game[], id: string): string {
  const game = findGame(games, id);
  return game ? t(game.name) : id;
}
