import { error } from '@sveltejs/kit';
import { games } from '$lib/games/registry';
import { findGame } from '$lib/shell/contract/games';
import type { Game, GameView } from '$lib/shell/contract/game';
import type { LayoutLoadEvent } from './$types';

export async function load({ params }: LayoutLoadEvent): Promise<{ game: Game; view: GameView }> {
  const game = findGame(games, params.game) ?? error(404);
  return { game, view: (await game.view()).default };
}
