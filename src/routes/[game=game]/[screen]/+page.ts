import { error } from '@sveltejs/kit';
import type { Component } from 'svelte';
import { games } from '$lib/games/registry';
import { findGame } from '$lib/shell/contract/games';
import type { ScreenProps } from '$lib/shell/contract/game';
import type { EntryGenerator, PageLoadEvent } from './$types';

export const entries: EntryGenerator = () =>
  games.flatMap(({ id, screens = {} }) =>
    Object.keys(screens).map((screen) => ({ game: id, screen })),
  );

export async function load({ params }: PageLoadEvent): Promise<{ Screen: Component<ScreenProps> }> {
  const screens = findGame(games, params.game)?.screens ?? {};
  if (!Object.hasOwn(screens, params.screen)) error(404);
  return { Screen: (await screens[params.screen]()).default };
}
