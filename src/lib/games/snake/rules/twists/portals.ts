import type { Twist } from './twist';

/** Fruit comes in pairs, side by side in the list. A snake that bites one is at the other, and eats that. */
export const portals: Twist = {
  setUp(state) {
    state.servings = 2 * Math.ceil(state.servings / 2);
  },
  lead(state, cell) {
    const at = state.food.indexOf(cell);
    const twin = at < 0 ? undefined : state.food.at(at ^ 1);
    if (twin === undefined) return cell;
    state.food.splice(at, 1);
    return twin;
  },
};
