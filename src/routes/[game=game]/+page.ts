import type { Progress } from '$lib/core/rules';
import { games } from '$lib/games/registry';
import type { SavedSummary } from '$lib/records/db/saved-runs';
import { loadProgress } from '$lib/records/queries/progress';
import { runsToContinue } from '$lib/shell/saves/under-way';
import type { EntryGenerator, PageLoadEvent } from './$types';

export const entries: EntryGenerator = () => games.map(({ id }) => ({ game: id }));

export async function load({
  params,
  parent,
}: PageLoadEvent): Promise<{ underWay: SavedSummary[]; progress: Progress | undefined }> {
  await parent();
  const underWay = (await runsToContinue()).filter(({ game }) => game === params.game);
  // Without it, the page offers the level last played.
  return { underWay, progress: await loadProgress(params.game).catch(() => undefined) };
}
