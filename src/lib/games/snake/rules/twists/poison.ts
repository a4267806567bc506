import { opposite, stepsBetween } from '../board';
import { someEmptyCell } from '../cells';
import { pointsPerFood, serveFood } from '../food';
import type { State } from '../state';
import type { Twist } from './twist';

const TOADSTOOLS = 4;
export const DIZZY_BEATS = 16;
/** A toadstool grows this near to the newest fruit, and never this near to a head. */
const NEAR = 3;
const TRIES = 48;

function sprout(state: State): void {
  const { board, food, snakes, things } = state;
  const isNear = (a: number, b: number): boolean => stepsBetween(board, a, b) <= NEAR;
  const cell = someEmptyCell(
    state,
    things.random,
    TRIES,
    (cell) => isNear(cell, food.at(-1) ?? cell) && !snakes.some(({ head }) => isNear(cell, head)),
  );
  if (cell !== null) things.poison = [...things.poison, cell].slice(-TOADSTOOLS);
}

/** A toadstool costs a fruit's points, and turns the steering round for a while. It never bars the way. */
export const poison: Twist = {
  afterMeal(state) {
    if (state.food.length > 0) return sprout(state);
    // On a board that is all but full, toadstools give up their cells to fruit.
    state.things.poison = [];
    serveFood(state);
  },
  afterMove(state, snake, events) {
    const { things } = state;
    if (!things.poison.includes(snake.head)) return;
    things.poison = things.poison.filter((cell) => cell !== snake.head);
    if (snake.isRival) return;
    snake.dizzy = DIZZY_BEATS;
    const cost = Math.min(state.score, pointsPerFood(state.speed));
    state.score -= cost;
    events.push({ kind: 'poisoned', cell: snake.head, points: -cost });
  },
  beforeBeat({ snakes }) {
    for (const snake of snakes) snake.dizzy = Math.max(0, snake.dizzy - 1);
  },
  steer: ({ dizzy }, direction) => (dizzy > 0 ? opposite(direction) : direction),
};
