import type { Run } from '$lib/core/run';
import { database, write } from './database';

export function saveRun(run: Run): Promise<void> {
  return write(['saved'], (tx) => [tx.store.put(run)]);
}

/** Unchecked: it may be damaged, or come from a newer release. */
export async function loadSavedRun(game: string): Promise<unknown> {
  return (await database()).get('saved', game);
}

export function dropSavedRun(game: string): Promise<void> {
  return write(['saved'], (tx) => [tx.store.delete(game)]);
}

export async function gamesWithSavedRuns(): Promise<string[]> {
  return (await database()).getAllKeys('saved');
}
