import { findGame } from '$lib/games/registry';

export function match(id: string): boolean {
  return findGame(id) !== undefined;
}
