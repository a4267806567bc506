import type { Progress } from '$lib/core/rules';
import type { Writing } from '../db/schema';

/**
 * Merges progress into a game's, keeping the greater of each figure. A row's key ends in its value,
 * so this needs no read: a smaller value never displaces a greater, and readers take the last.
 */
export function mergeProgress(tx: Writing, game: string, progress: Progress): unknown[] {
  const store = tx.objectStore('progress');
  return Object.entries(progress).flatMap(([key, value]) => [
    store.delete(IDBKeyRange.bound([game, key], [game, key, value])),
    store.put({ game, key, value }),
  ]);
}
