// Computer snakes. They are part of the deal, as a maze's beetles are, so that a table's runs all meet the same ones.
import { DIRECTIONS, neighbour, stepsBetween, type Cell, type Direction } from '../board';
import { isClear, someEmptyCell } from '../cells';
import { pointsPerFood } from '../food';
import type { Level } from '../options';
import { chooseWay } from '../rival-steering';
import { fullLength, newSnake } from '../snake';
import type { State } from '../state';
import type { Twist } from './twist';

export const RIVAL_COUNTS: Record<Level, number> = { easy: 1, normal: 2, hard: 3 };
const LONGEST = 20;
const BEATS_AWAY = 25;
/** A rival comes out of the ground at least this far from any head. */
const FAIR_DISTANCE = 6;
const TRIES = 8;
/** Making a rival run into the player's snake is worth so much fruit. */
const TRAP_WORTH = 3;

function openWay(state: State, cell: Cell): Direction | undefined {
  return DIRECTIONS.find((way) => isClear(state, neighbour(state.board, cell, way)));
}

/** Tells whether there was room. */
function bringOn(state: State, id: number): boolean {
  const { board, snakes, things } = state;
  const cell = someEmptyCell(state, things.random, TRIES, (cell) =>
    snakes.every(({ head }) => stepsBetween(board, head, cell) >= FAIR_DISTANCE),
  );
  const way = cell === null ? undefined : openWay(state, cell);
  if (cell === null || way === undefined) return false;
  snakes.push({ ...newSnake(board, cell, way), id, isRival: true });
  return true;
}

function bringOnThoseDue(state: State): void {
  const { things, beats } = state;
  things.comebacks = things.comebacks.filter(({ id, beat }) => beat > beats || !bringOn(state, id));
}

export const rivals: Twist = {
  setUp(state) {
    const count = RIVAL_COUNTS[state.things.rivalry];
    state.servings += count;
    state.things.comebacks = Array.from({ length: count }, (_, at) => ({ id: at + 1, beat: 0 }));
  },
  afterSetUp: bringOnThoseDue,
  beforeBeat(state) {
    const [player] = state.snakes;
    for (const snake of state.snakes) {
      if (snake.isRival) snake.turns = [chooseWay(state, snake, state.things.rivalry, player)];
    }
  },
  afterBeat: bringOnThoseDue,
  afterMeal(_, snake) {
    if (snake.isRival && fullLength(snake) > LONGEST) snake.growth--;
  },
  absorb(state, snake, { cell }, events) {
    if (!snake.isRival) return false;
    const points = state.snakes[0].covers[cell] ? TRAP_WORTH * pointsPerFood(state.speed) : 0;
    state.score += points;
    state.snakes = state.snakes.filter((other) => other !== snake);
    state.things.comebacks.push({ id: snake.id, beat: state.beats + BEATS_AWAY });
    events.push({ kind: 'rivalDown', cell: snake.head, points });
    return true;
  },
};
