import { games } from '$lib/games/registry';
import type { SavedSummary } from '$lib/records/db/saved-runs';
import { runsToContinue } from '$lib/shell/saves/under-way';
import type { EntryGenerator, PageLoadEvent } from './$types';

export const entries: EntryGenerator = () => games.map(({ id }) => ({ game: id }));

export async function load({
  params,
  parent,
}: PageLoadEvent): Promise<{ underWay: SavedSummary[] }> {
  await parent();
  return { underWay: (await runsToContinue()).filter(({ game }) => game === params.game) };
}
