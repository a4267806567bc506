import { EXIT, isFloor, neighbour, type Cell, type Direction } from './board';
import { exitIsOpen } from './food';
import { fullLength } from './snake';
import type { Crash, Obstacle, Snake, State } from './state';
import { twistsOf } from './twists';

/** A step that a snake is about to take. */
export interface Move {
  snake: Snake;
  direction: Direction;
  to: Cell;
}

export function obstacleTowards(state: State, snake: Snake, direction: Direction): Obstacle | null {
  const { board, snakes } = state;
  const next = neighbour(board, snake.head, direction);
  for (const twist of twistsOf(state)) {
    const obstacle = twist.bar?.(state, snake.head, next, direction);
    if (obstacle) return obstacle;
  }
  if (board.tiles[next] === EXIT) return exitIsOpen(state) ? null : 'closedExit';
  if (!isFloor(board, next)) return 'wall';
  // The tail leaves its cell on this same step, so following it is legal unless the snake is growing.
  if (snake.covers[next]) return snake.growth > 0 || next !== snake.tail ? 'self' : null;
  return snakes.some(({ covers }) => covers[next]) ? 'snake' : null;
}

/** Of two heads that meet, the longer snake's prevails, and a player's over any rival's. */
function prevails(snake: Snake, other: Snake): boolean {
  return snake.isRival === other.isRival ? fullLength(snake) > fullLength(other) : other.isRival;
}

/** Judged from where all the snakes lie before any moves, so that none gains by going first. */
export function crashOf(state: State, move: Move, moves: Move[]): Crash | null {
  const { snake, direction, to } = move;
  const obstacle = obstacleTowards(state, snake, direction);
  const meets = (other: Move): boolean =>
    obstacle
      ? to === other.snake.head && other.to === snake.head
      : other.to === to && !obstacleTowards(state, other.snake, other.direction);
  const met = moves.filter((other) => other !== move && meets(other));
  const beaten = met.some((other) => !prevails(snake, other.snake));
  const into = met.length === 0 ? obstacle : beaten ? 'headOn' : null;
  return into && { kind: 'crashed', into, cell: to, direction };
}
