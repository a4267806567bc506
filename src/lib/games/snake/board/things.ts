// What lies on the floor and may move or go: fruit, toadstools, keys, doors and beetles.
import { cellsWith, DOOR, DX, DY, type Board, type Cell, type Point } from '../rules/board';
import type { State, Things, Walker } from '../rules/state';
import { beatTicks } from '../rules/step';
import { BEETLE_ART, DARK, DOOR_ART, KEY_ART, TOADSTOOL, type Art } from './art';
import { centreOf, paintArt, paintFacing, ring, spriteScale, upright, type Brush } from './brush';
import { portalColour } from './palette';

/** Gives the beats since a tick. */
type Age = (tick: number) => number;

/** A walker glides into its cell over one beat. */
function placeOf(board: Board, { cell, way, movedAt }: Walker, age: Age): Point {
  const { x, y } = centreOf(board, cell);
  const behind = Math.max(0, 1 - age(movedAt));
  return { x: x - DX[way] * behind, y: y - DY[way] * behind };
}

export function paintAt(brush: Brush, art: Art, at: Point, scale = spriteScale(brush)): void {
  upright(brush, at, scale, () => paintArt(brush, art));
}

export function paintMazeThings(
  brush: Brush,
  board: Board,
  { keys, beetles }: Pick<Things, 'keys' | 'beetles'>,
  { shut = keys.length > 0, age = () => 1 }: { shut?: boolean; age?: Age } = {},
): void {
  for (const cell of shut ? cellsWith(board, DOOR) : [])
    paintAt(brush, DOOR_ART, centreOf(board, cell), 1);
  for (const cell of keys) paintAt(brush, KEY_ART, centreOf(board, cell));
  for (const beetle of beetles)
    paintFacing(brush, BEETLE_ART, placeOf(board, beetle, age), beetle.way);
}

export function paintThings(brush: Brush, state: State, fruit: Art, clock: number): void {
  const { board, food, things, twists, ending } = state;
  const age = (tick: number): number => (ending ? 1 : (clock - tick) / beatTicks(state));
  const fruitAt = (cell: Cell): Point => {
    const walker = things.wanderers.find((walker) => walker.cell === cell);
    return walker ? placeOf(board, walker, age) : centreOf(board, cell);
  };
  for (const cell of things.poison) paintAt(brush, TOADSTOOL, centreOf(board, cell));
  food.forEach((cell, at) => {
    const place = fruitAt(cell);
    if (twists.includes('portals')) paintTwinRing(brush, place, at >> 1);
    paintAt(brush, fruit, place);
  });
  paintMazeThings(brush, board, things, { age });
}

/** Twins share a colour, and the number of dashes in their rings. */
function paintTwinRing(brush: Brush, at: Point, pair: number): void {
  const radius = 0.66;
  const dash = (2 * Math.PI * radius) / (pair + 1);
  upright(brush, at, spriteScale(brush), () => {
    if (pair > 0) brush.context.setLineDash([dash - 0.35, 0.35]);
    ring(brush, radius, DARK, 0.22);
    ring(brush, radius, portalColour(String(pair + 1)), 0.14);
  });
}
