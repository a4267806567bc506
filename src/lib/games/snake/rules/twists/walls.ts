import { onEdge, stepsBetween, WALL, type Board, type Cell } from '../board';
import { someEmptyCell } from '../cells';
import type { Twist } from './twist';

const FOOD_A_WALL = 2;
/** No wall springs up nearer than this to a snake's head. */
const FAIR_DISTANCE = 5;
const TRIES = 24;

/** A wall that touches no other, nor the edge, can be gone round. So no cell is ever shut off. */
function standsAlone(board: Board, cell: Cell): boolean {
  const { width, tiles } = board;
  const around = [-width, 0, width].flatMap((row) => [cell + row - 1, cell + row, cell + row + 1]);
  return !onEdge(board, cell) && around.every((other) => tiles[other] !== WALL);
}

export const walls: Twist = {
  afterMeal(state, { isRival, eaten }, events) {
    if (isRival || eaten % FOOD_A_WALL !== 1) return;
    const { board, snakes, things } = state;
    const isFair = (cell: Cell): boolean =>
      snakes.every(({ head }) => stepsBetween(board, head, cell) >= FAIR_DISTANCE);
    const cell = someEmptyCell(
      state,
      things.random,
      TRIES,
      (cell) => standsAlone(board, cell) && isFair(cell),
    );
    if (cell === null) return;
    state.board = {
      ...board,
      tiles: board.tiles.slice(0, cell) + WALL + board.tiles.slice(cell + 1),
    };
    state.foodCells = state.foodCells.filter((other) => other !== cell);
    events.push({ kind: 'walled', cell, points: 0 });
  },
};
