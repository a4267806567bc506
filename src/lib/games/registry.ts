import type { Game } from '$lib/shell/contract/game';
import blocks from './blocks';
import gomoku from './gomoku';
import link from './link';
import snake from './snake';

/** Every game, in the order of the home page. */
export const games: Game[] = [link, gomoku, blocks, snake];
