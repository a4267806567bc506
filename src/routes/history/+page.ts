import { games } from '$lib/games/registry';
import { loadHistory, type HistoryData } from '$lib/shell/history/load';
import type { PageLoadEvent } from './$types';

export function load({ url, depends }: PageLoadEvent): Promise<HistoryData> {
  depends('recess:records');
  return loadHistory(games, url.searchParams);
}
