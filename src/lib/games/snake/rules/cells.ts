// What lies on a cell.
import { nextInt, type Random } from '$lib/core/random';
import { isFloor, type Cell } from './board';
import type { State } from './state';

/** Floor with no snake on it. */
export function isClear({ board, snakes }: State, cell: Cell): boolean {
  return isFloor(board, cell) && snakes.every(({ covers }) => !covers[cell]);
}

/** Clear, and with no fruit on it either. */
export function isEmpty(state: State, cell: Cell): boolean {
  return isClear(state, cell) && !state.food.includes(cell) && !state.things.poison.includes(cell);
}

/** Tries so many cells at random, and gives the first empty one that will do, if any. */
export function someEmptyCell(
  state: State,
  random: Random,
  tries: number,
  willDo: (cell: Cell) => boolean = () => true,
): Cell | null {
  for (let tried = 0; tried < tries; tried++) {
    const cell = state.foodCells[nextInt(random, state.foodCells.length)];
    if (isEmpty(state, cell) && willDo(cell)) return cell;
  }
  return null;
}
