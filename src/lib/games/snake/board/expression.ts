import { neighbour, pointOf, type Direction } from '../rules/board';
import type { State } from '../rules/state';
import type { Face } from './snake';

const QUARTER = Math.PI / 2;
/** How far the head swings into a turn that the body has yet to take. */
const LEAN = 0.6;
const FLICK_EVERY = 170;
const FLICK_TICKS = 22;

export function angleOf(direction: Direction): number {
  return (direction - 1) * QUARTER;
}

/** The shorter way round from one angle to another. */
export function swing(from: number, to: number): number {
  return Math.atan2(Math.sin(to - from), Math.cos(to - from));
}

/** A turn waits for the middle of a cell, so the head answers the key by leaning into it at once. */
export function intendedAngle({ snake, turns, ending }: State): number {
  if (ending?.kind === 'crashed') return angleOf(ending.direction);
  const heading = angleOf(snake.heading);
  return turns.length > 0 ? heading + LEAN * swing(heading, angleOf(turns[0])) : heading;
}

/** Towards the next turn, or else the nearest food. */
function gazeAngle({ board, snake, turns, food }: State): number {
  if (turns.length > 0) return angleOf(turns[0]);
  const head = pointOf(board, snake.head);
  const [nearest] = food
    .map((cell) => pointOf(board, cell))
    .map(({ x, y }) => [y - head.y, x - head.x])
    .sort((a, b) => Math.hypot(...a) - Math.hypot(...b));
  return nearest ? Math.atan2(nearest[0], nearest[1]) : angleOf(snake.heading);
}

export function faceOf(state: State, angle: number, progress: number, swallowing: boolean): Face {
  const { board, snake, ending, food, ticks } = state;
  const face = { angle, gaze: swing(angle, gazeAngle(state)), mouth: 0, tongue: 0 };
  if (ending?.kind === 'crashed') return { ...face, mood: 'dazed' };
  if (ending && ending.kind !== 'gaveUp') return { ...face, mood: 'happy' };

  const hungry = food.includes(neighbour(board, snake.head, snake.heading));
  const mouth = swallowing ? 1 - progress ** 4 : hungry ? progress : 0;
  const flick = (ticks + FLICK_TICKS / 2) % FLICK_EVERY;
  const tongue = mouth === 0 && flick < FLICK_TICKS ? Math.sin((Math.PI * flick) / FLICK_TICKS) : 0;
  return { ...face, mood: 'keen', mouth, tongue };
}
