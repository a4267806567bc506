import { TILES } from '../rules/position';
import { TILE_UNITS, tileLayers } from './tile';

/** The SVG paths of tiles that are drawn as letters, in rows from the top. */
export function layersOf(rows: string[], patterns: boolean): { d: string; fill: string }[] {
  const cells = rows.flatMap((row, y) => [...row].map((letter, x) => ({ letter, x, y })));
  return TILES.flatMap((tile) => {
    const own = cells.filter(({ letter }) => letter === tile);
    return (own.length > 0 ? tileLayers(tile, patterns) : []).map(([path, fill]) => ({
      d: own.map(({ x, y }) => `M${x * TILE_UNITS} ${y * TILE_UNITS}${path}`).join(''),
      fill,
    }));
  });
}
