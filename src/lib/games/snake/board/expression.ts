import { neighbour, pointOf } from '../rules/board';
import type { Snake, State } from '../rules/state';
import { angleOf } from './brush';
import type { Face } from './snake';

/** How far the head swings into a turn that the body has yet to take. */
const LEAN = 0.6;
const FLICK_EVERY = 170;
const FLICK_TICKS = 22;

/** The shorter way round from one angle to another. */
export function swing(from: number, to: number): number {
  return Math.atan2(Math.sin(to - from), Math.cos(to - from));
}

/** A turn waits for the middle of a cell, so the head answers the key by leaning into it at once. */
export function intendedAngle({ heading, turns, crash }: Snake): number {
  if (crash) return angleOf(crash.direction);
  const ahead = angleOf(heading);
  return turns.length > 0 ? ahead + LEAN * swing(ahead, angleOf(turns[0])) : ahead;
}

/** Towards the next turn, or else the nearest food. */
function gazeAngle({ board, food }: State, snake: Snake): number {
  if (snake.turns.length > 0) return angleOf(snake.turns[0]);
  const head = pointOf(board, snake.head);
  const [nearest] = food
    .map((cell) => pointOf(board, cell))
    .map(({ x, y }) => [y - head.y, x - head.x])
    .sort((a, b) => Math.hypot(...a) - Math.hypot(...b));
  return nearest ? Math.atan2(nearest[0], nearest[1]) : angleOf(snake.heading);
}

/** Where one snake is within its step. */
export interface Pose {
  angle: number;
  /** From 0 to 1. */
  progress: number;
  swallowing: boolean;
}

export function faceOf(state: State, snake: Snake, { angle, progress, swallowing }: Pose): Face {
  const { board, ending, food, ticks } = state;
  const face = { angle, gaze: swing(angle, gazeAngle(state, snake)), mouth: 0, tongue: 0 };
  if (snake.crash) return { ...face, mood: 'dazed' };
  if (ending && ending.kind !== 'gaveUp') return { ...face, mood: 'happy' };

  const hungry = food.includes(neighbour(board, snake.head, snake.heading));
  const mouth = swallowing ? 1 - progress ** 4 : hungry ? progress : 0;
  const flick = (ticks + FLICK_TICKS / 2 + (snake.id * FLICK_EVERY) / 4) % FLICK_EVERY;
  const tongue = mouth === 0 && flick < FLICK_TICKS ? Math.sin((Math.PI * flick) / FLICK_TICKS) : 0;
  return { ...face, mood: snake.dizzy > 0 ? 'dizzy' : 'keen', mouth, tongue };
}
