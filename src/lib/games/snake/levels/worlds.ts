import { builtInMazes } from '.';
import type { Hex } from '../board/palette';
import type { Maze } from '../rules/maze';

export const MAZES_A_WORLD = 10;
export const MEADOW: Hex = '#a9d468';

const GROUNDS = [
  ['meadow', MEADOW],
  ['castle', '#ead9b4'],
  ['river', '#aee0f2'],
  ['wood', '#1f3340'],
] as const;

export interface World {
  name: (typeof GROUNDS)[number][0];
  ground: Hex;
  mazes: Maze[];
}

export const WORLDS: World[] = GROUNDS.map(([name, ground], at) => ({
  name,
  ground,
  mazes: builtInMazes.slice(at * MAZES_A_WORLD, (at + 1) * MAZES_A_WORLD),
}));

const byTiles = new Map(
  WORLDS.flatMap((world) => world.mazes.map(({ rows }) => [rows.join(''), world] as const)),
);

/** The world of the built-in maze that has these tiles, if one has. */
export function worldOf(tiles: string): World | undefined {
  return byTiles.get(tiles);
}
