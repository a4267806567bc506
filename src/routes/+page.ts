import { games } from '$lib/games/registry';
import { loadHome, type Home } from '$lib/shell/home/load';
import type { PageLoadEvent } from './$types';

export async function load({ parent }: PageLoadEvent): Promise<{ home: Home }> {
  await parent();
  return { home: await loadHome(games) };
}
