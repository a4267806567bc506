import { games } from '$lib/games/registry';
import { loadHistory, type HistoryData } from '$lib/shell/history/load';
import type { PageLoadEvent } from './$types';

export async function load({ url, depends, parent }: PageLoadEvent): Promise<HistoryData> {
  depends('recess:records');
  await parent();
  return loadHistory(games, url.searchParams);
}
