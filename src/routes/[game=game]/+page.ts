import { games } from '$lib/games/registry';
import { gamesUnderWay } from '$lib/shell/live/saves';
import type { EntryGenerator, PageLoadEvent } from './$types';

export const entries: EntryGenerator = () => games.map(({ id }) => ({ game: id }));

export async function load({ params }: PageLoadEvent): Promise<{ underWay: boolean }> {
  const { game } = params;
  return { underWay: (await gamesUnderWay()).includes(game) };
}
