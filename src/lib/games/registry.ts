import type { Game } from '$lib/play/game';
import blocks from './blocks';
import gomoku from './gomoku';
import link from './link';
import snake from './snake';

/** Every game, in the order of the home page. */
export const games: Game[] = [link, gomoku, blocks, snake];

export function findGame(id: string): Game | undefined {
  return games.find((game) => game.id === id);
}
