// The arrowheads round a snake that is waiting, for a player who cannot read the caption.
import { DIRECTIONS, DX, DY, opposite, type Direction, type Point } from '../rules/board';
import { obstacleTowards } from '../rules/collisions';
import type { State } from '../rules/state';
import { solid } from './art';
import { centreOf, paintFacing, type Brush } from './brush';
import { WHITE } from './palette';

const POINTER = [solid('M-.16-.3L.24 0L-.16 .3Z', WHITE)];
/** In cells: how far a pointer lies from the head, and how far a tap may miss it. */
const OFFSET = 1.3;
const REACH = 1.2;

interface Pointer extends Point {
  way: Direction;
}

/** The ways that the player's snake may go, before it sets off or while it waits peacefully. */
export function pointersOf(state: State): Pointer[] {
  const [snake] = state.snakes;
  const isHeldUp = snake.resting && state.twists.includes('peaceful');
  if (state.ending || (state.started && !isHeldUp)) return [];
  const { x, y } = centreOf(state.board, snake.head);
  return DIRECTIONS.filter((way) => snake.length === 1 || way !== opposite(snake.heading))
    .filter((way) => !obstacleTowards(state, snake, way))
    .map((way) => ({ way, x: x + OFFSET * DX[way], y: y + OFFSET * DY[way] }));
}

/** The way of the nearest pointer to a point on the board, if one is within reach. */
export function wayTapped(state: State, tap: Point): Direction | undefined {
  const miss = ({ x, y }: Point): number => Math.hypot(x - tap.x, y - tap.y);
  return pointersOf(state)
    .filter((pointer) => miss(pointer) <= REACH)
    .sort((a, b) => miss(a) - miss(b))
    .at(0)?.way;
}

export function paintPointers(brush: Brush, state: State): void {
  for (const pointer of pointersOf(state)) paintFacing(brush, POINTER, pointer, pointer.way);
}
