import { createRandom, nextInt, nextSeed } from '$lib/core/random';
import type { Cell } from './board';
import type { State } from './state';

/** Enough that listing the free cells is left to a board that is nearly full. */
const BLIND_TRIES = 32;

/** How much food the snake must yet eat to open a maze's exit. */
export function foodNeeded({ quota, eaten }: State): number {
  return quota === null ? 0 : quota - eaten;
}

export function exitIsOpen(state: State): boolean {
  return state.eaten === state.quota;
}

function freeCell(state: State): Cell | null {
  const { foodCells, snake, food } = state;
  const isFree = (cell: Cell): boolean => !snake.covers[cell] && !food.includes(cell);
  // Each serving has a generator of its own, so two players of one deal are offered the same cells
  // however often their snakes were in the way before.
  const random = createRandom(nextSeed(state.random));
  for (let tries = 0; tries < BLIND_TRIES; tries++) {
    const cell = foodCells[nextInt(random, foodCells.length)];
    if (isFree(cell)) return cell;
  }
  const free = foodCells.filter(isFree);
  return free.length > 0 ? free[nextInt(random, free.length)] : null;
}

export function serveFood(state: State): void {
  const wanted = Math.min(state.servings, (state.quota ?? Infinity) - state.eaten);
  while (state.food.length < wanted) {
    const cell = freeCell(state);
    if (cell === null) return;
    state.food.push(cell);
  }
}
