import type { Tile } from '../rules/field';

/**
 * A tile is drawn on a square of this many units, alike on the canvas and in SVG. Its paths are
 * wholly relative, so that one can be put anywhere by a move in front of it.
 */
export const TILE_UNITS = 20;

/** The hues that players of every version know the shapes by. */
export const COLOURS: Record<Tile, string> = {
  I: '#2fc2de',
  J: '#5580f2',
  L: '#f5923a',
  O: '#f2c936',
  S: '#5fc55a',
  T: '#b469e8',
  Z: '#ee5566',
  G: '#85838f',
};

export const BODY =
  'm3 .5h14a2.5 2.5 0 0 1 2.5 2.5v14a2.5 2.5 0 0 1-2.5 2.5h-14a2.5 2.5 0 0 1-2.5-2.5v-14a2.5 2.5 0 0 1 2.5-2.5z';
const LIGHT =
  'm3 .5h14a2.5 2.5 0 0 1 2.5 2.5v2q0-2.5-2.5-2.5h-14q-2.5 0-2.5 2.5v-2a2.5 2.5 0 0 1 2.5-2.5z';
const SHADE =
  'm.5 14.5q0 2.5 2.5 2.5h14q2.5 0 2.5-2.5v2.5a2.5 2.5 0 0 1-2.5 2.5h-14a2.5 2.5 0 0 1-2.5-2.5z';
const FACE = 'm6 5h8q1 0 1 1v7.5q0 1-1 1h-8q-1 0-1-1v-7.5q0-1 1-1z';

/** A mark for each shape, for players who cannot tell the colours apart. */
const PATTERNS: Partial<Record<Tile, string>> = {
  I: 'm4 8h12v3.5h-12z',
  J: 'm6 6h8v8h-8z',
  L: 'm8.5 4.5h3v4h4v3h-4v4h-3v-4h-4v-3h4z',
  O: 'm5 10a5 5 0 0 1 10 0a5 5 0 0 1-10 0m2.5 0a2.5 2.5 0 0 0 5 0a2.5 2.5 0 0 0-5 0',
  S: 'm4.5 13l8.5-8.5 2.5 2.5-8.5 8.5z',
  T: 'm10 5l5.5 9.5h-11z',
  Z: 'm4.5 4.5h4v4h-4zm7 7h4v4h-4z',
};

/** The paths of one tile, bottom first. */
export function tileLayers(
  tile: Tile,
  patterns: boolean,
  colour = COLOURS[tile],
): [path: string, fill: string][] {
  const pattern = patterns && PATTERNS[tile];
  return [
    [BODY, colour],
    [LIGHT, '#ffffff59'],
    [SHADE, '#00000038'],
    pattern ? [pattern, '#000000a6'] : [FACE, '#ffffff1f'],
  ];
}
