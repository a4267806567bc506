import type { Twist } from './twist';

/** Leaving by one edge leads in by the opposite one. */
export const wrap: Twist = {
  setUp(state) {
    state.board = { ...state.board, wraps: true };
  },
};
