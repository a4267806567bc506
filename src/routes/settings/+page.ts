import { games } from '$lib/games/registry';
import type { GameView } from '$lib/shell/contract/game';
import { loadViews } from '$lib/shell/contract/games';

export async function load(): Promise<{ views: GameView[] }> {
  return { views: await loadViews(games) };
}
