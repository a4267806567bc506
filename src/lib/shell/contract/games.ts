import { createContext } from 'svelte';
import type { Game, GameView } from './game';

/** Every game, in the order of the home page. The root layout provides it: the shell names no game. */
export const [getGames, setGames] = createContext<Game[]>();

export function loadViews(games: Game[]): Promise<GameView[]> {
  return Promise.all(games.map(async (game) => (await game.view()).default));
}

export function findGame(games: Game[], id: string | null): Game | undefined {
  return games.find((game) => game.id === id);
}
