import { games } from '$lib/games/registry';

export function match(id: string): boolean {
  return games.some((game) => game.id === id);
}
