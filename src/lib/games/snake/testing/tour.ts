// A player that fills an open board, for tests and benchmarks.
import {
  DOWN,
  LEFT,
  pointOf,
  RIGHT,
  UP,
  type Board,
  type Cell,
  type Direction,
} from '../rules/board';
import { obstacleTowards } from '../rules/collisions';
import type { State } from '../rules/state';

/** Along the rows in turn and back up the first column: one loop through a board of even height. */
function zigzag(x: number, y: number, width: number, height: number): Direction {
  if (x === 0) return y === 0 ? RIGHT : UP;
  if (y % 2 === 0) return x === width - 1 ? DOWN : RIGHT;
  return x === 1 && y < height - 1 ? DOWN : LEFT;
}

function tourDirection(board: Board, cell: Cell): Direction {
  const { x, y } = pointOf(board, cell);
  if (board.height % 2 === 0) return zigzag(x, y, board.width, board.height);
  return [LEFT, DOWN, RIGHT, UP][zigzag(y, x, board.height, board.width)];
}

/** Follows one loop through every cell of an open board, once the snake has got in line with it. */
export function tourStep(state: State): Direction {
  const [snake] = state.snakes;
  const direction = tourDirection(state.board, snake.head);
  return obstacleTowards(state, snake, direction) ? DOWN : direction;
}
