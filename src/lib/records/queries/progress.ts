import type { Progress } from '$lib/core/rules';
import { database, startingWith } from '../db/database';

export async function loadProgress(game: string): Promise<Progress> {
  const rows = await (await database()).getAll('progress', startingWith(game));
  // Rows come in the order of their values, so of two for one key the greater stays.
  return Object.fromEntries(rows.map(({ key, value }) => [key, value]));
}
