import type { Component } from 'svelte';
import { games } from '$lib/games/registry';

export async function load(): Promise<{ panels: (Component | undefined)[] }> {
  const modules = await Promise.all(games.map((game) => game.preferences?.()));
  return { panels: modules.map((module) => module?.default) };
}
