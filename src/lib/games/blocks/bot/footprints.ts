// The rules' shapes and kicks, measured from a piece's leftmost column and lowest row.
import { outline, SHAPES, type Cell, type Shape } from '../rules/piece';
import { kicksFor } from '../rules/rotation';

export interface Footprint {
  /** Where its cells begin within the square that it turns in. */
  left: number;
  bottom: number;
  width: number;
  cells: Cell[];
  /** The first rotation that covers the same cells. */
  twin: number;
  /** The offsets to try, by quarter turns clockwise less one. */
  kicks: Cell[][];
}

function footprintsOf(shape: Shape): Footprint[] {
  const boxes = [0, 1, 2, 3].map((rotation) => {
    const square = outline({ shape, rotation });
    const left = Math.min(...square.map(([x]) => x));
    const bottom = Math.min(...square.map(([, y]) => y));
    const cells = square.map(([x, y]): Cell => [x - left, y - bottom]);
    return { left, bottom, cells, name: cells.map(String).sort().join() };
  });
  return boxes.map(({ left, bottom, cells, name }, rotation) => ({
    left,
    bottom,
    width: Math.max(...cells.map(([x]) => x)) + 1,
    cells,
    twin: boxes.findIndex((other) => other.name === name),
    kicks: ([1, 2, 3] as const).map((turn) => {
      const to = boxes[(rotation + turn) % 4];
      const kicks = kicksFor({ shape, rotation, x: 0, y: 0 }, turn);
      return kicks.map(([x, y]): Cell => [x + to.left - left, y + to.bottom - bottom]);
    }),
  }));
}

/** By shape and rotation. */
export const FOOTPRINTS = Object.fromEntries(SHAPES.map((shape) => [shape, footprintsOf(shape)]));
