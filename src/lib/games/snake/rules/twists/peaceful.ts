import { neighbour, turned } from '../board';
import { isClear } from '../cells';
import { end } from '../ending';
import { pullTail } from '../snake';
import type { Twist } from './twist';

export const BASKET = 30;

/** Nothing kills: the snake waits at whatever is in its way. A full basket wins. */
export const peaceful: Twist = {
  absorb(state, snake, _, events) {
    if (snake.isRival) return false;
    if (!snake.resting) events.push({ kind: 'bumped' });
    snake.resting = true;
    // Out of a portal fruit, the cell behind its head may be clear, but it cannot reverse.
    const isShutIn = [-1, 0, 1].every(
      (turn) => !isClear(state, neighbour(state.board, snake.head, turned(snake.heading, turn))),
    );
    // It draws its tail in until there is a way out, and grows back afterwards.
    if (isShutIn && snake.length > 1) {
      pullTail(snake);
      snake.length--;
      snake.growth++;
    }
    return true;
  },
  afterMeal(state, { isRival, eaten }, events) {
    if (!isRival && eaten === BASKET) events.push(end(state, { kind: 'picked' }));
  },
};
