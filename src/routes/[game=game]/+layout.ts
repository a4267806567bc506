import { error } from '@sveltejs/kit';
import { findGame } from '$lib/games/registry';
import type { Game, GameView } from '$lib/play/game';
import type { LayoutLoadEvent } from './$types';

export async function load({ params }: LayoutLoadEvent): Promise<{ game: Game; view: GameView }> {
  const game = findGame(params.game) ?? error(404);
  return { game, view: (await game.view()).default };
}
