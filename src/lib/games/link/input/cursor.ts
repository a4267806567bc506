import type { Spot } from '../board/fit';

export const ARROWS: Partial<Record<string, Spot>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

export function nearest<Tile extends Spot>(tiles: Tile[], to: Spot): Tile | undefined {
  const distances = tiles.map(({ x, y }) => Math.hypot(x - to.x, y - to.y));
  return tiles[distances.indexOf(Math.min(...distances))];
}

/**
 * Where an arrow key leads among `tiles`, which are in reading order. Left and right go on from the
 * end of one row to the next, so that no tile is ever out of reach; up and down keep to the column
 * while it has tiles.
 */
export function step<Tile extends Spot>(tiles: Tile[], from: Tile, arrow: Spot): Tile {
  if (arrow.x !== 0) return tiles.at((tiles.indexOf(from) + arrow.x) % tiles.length) ?? from;
  const ahead = tiles.filter(({ y }) => (y - from.y) * arrow.y > 0);
  const inColumn = ahead.filter(({ x }) => x === from.x);
  return nearest(inColumn, from) ?? nearest(ahead, from) ?? from;
}
