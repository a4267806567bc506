import { DIRECTIONS, neighbour, RIGHT } from '../rules/board';
import { moveSnake, newSnake } from '../rules/snake';
import { start } from '../rules/start';
import type { State } from '../rules/state';

const LEAST_SIDE = 7;

/**
 * A rival's snake, coiled on a bare board. It is made from the length alone, as the way that they
 * went would show where the food will lie.
 */
export function coiled(length: number): State {
  const reach = Math.floor(Math.ceil(Math.sqrt(length)) / 2);
  const side = Math.max(LEAST_SIDE, 2 * reach + 3);
  const state = start({ mode: 'classic', speed: 1, width: side, height: side, food: 0 }, 0);
  const snake = { ...newSnake(state.board, (side * side - 1) / 2, RIGHT), growth: length - 1 };
  // A square spiral's legs are 1, 1, 2, 2, 3, 3… cells long.
  for (let leg = 0; snake.growth > 0; leg++) {
    for (let step = 0; step <= leg >> 1 && snake.growth > 0; step++) {
      const way = DIRECTIONS[leg % DIRECTIONS.length];
      moveSnake(snake, way, neighbour(state.board, snake.head, way));
    }
  }
  return { ...state, snakes: [snake] };
}
