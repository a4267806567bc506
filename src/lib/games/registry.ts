import type { Game } from '$lib/play/game';

/** The folder of every game, in the order of the home page. */
const FOLDERS = ['link', 'gomoku', 'blocks', 'snake'];

const found = import.meta.glob<Game>('./*/index.ts', { eager: true, import: 'default' });

export const games: Game[] = FOLDERS.flatMap((folder) => found[`./${folder}/index.ts`] ?? []);

export function findGame(id: string): Game | undefined {
  return games.find((game) => game.id === id);
}
