import type { Run } from '$lib/core/run';
import { database } from './database';

export async function saveRun(run: Run): Promise<void> {
  const tx = (await database()).transaction('saved', 'readwrite');
  const put = tx.store.put(run);
  // A page that is closing never sees the event that would commit this by itself.
  tx.commit();
  await Promise.all([put, tx.done]);
}

/** Unchecked: it may be damaged, or come from a newer release. */
export async function loadSavedRun(game: string): Promise<unknown> {
  return (await database()).get('saved', game);
}

export async function dropSavedRun(game: string): Promise<void> {
  await (await database()).delete('saved', game);
}

export async function gamesWithSavedRuns(): Promise<string[]> {
  return (await database()).getAllKeys('saved');
}
