import { createRandom, nextSeed, pick } from '$lib/core/random';
import type { Cell } from './board';
import { isEmpty, someEmptyCell } from './cells';
import type { State } from './state';

/** Enough that listing the free cells is left to a board that is nearly full. */
const BLIND_TRIES = 32;

export function pointsPerFood(speed: number): number {
  return 10 * speed;
}

/** How much food the snake must yet eat to open a maze's exit. */
export function foodNeeded({ quota, snakes }: State): number {
  return quota === null ? 0 : quota - snakes[0].eaten;
}

export function exitIsOpen({ quota, snakes }: State): boolean {
  return snakes[0].eaten === quota;
}

function freeCell(state: State): Cell | null {
  // Each serving has a generator of its own, so two players of one deal are offered the same cells
  // however often their snakes were in the way before.
  const random = createRandom(nextSeed(state.random));
  const found = someEmptyCell(state, random, BLIND_TRIES);
  if (found !== null) return found;
  const free = [...state.foodCells].filter((cell) => isEmpty(state, cell));
  return free.length > 0 ? pick(random, free) : null;
}

export function serveFood(state: State): void {
  const wanted = Math.min(state.servings, state.quota === null ? Infinity : foodNeeded(state));
  while (state.food.length < wanted) {
    const cell = freeCell(state);
    if (cell === null) return;
    state.food.push(cell);
  }
}
