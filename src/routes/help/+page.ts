import { games } from '$lib/games/registry';
import type { HelpSection } from '$lib/shell/contract/game';

export async function load(): Promise<{ manuals: { sections: HelpSection[] }[] }> {
  return { manuals: await Promise.all(games.map(async (game) => (await game.help()).default)) };
}
