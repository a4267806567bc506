// How a rival picks its next step. It looks at a bounded number of cells, however long the snakes are.
import { nextInt } from '$lib/core/random';
import { neighbour, stepsBetween, turned, DIRECTIONS, type Cell, type Direction } from './board';
import { isClear } from './cells';
import type { Level } from './options';
import type { Snake, State } from './state';

interface Temper {
  /** Out of 100 steps, those on which it goes straight on without a thought for food. */
  dawdles: number;
  /** The free cells that it wants beyond a step. */
  foresight: number;
  /** Whether it keeps out of the cells that another head could step into. */
  wary: boolean;
  /** From this near, it makes for the cells ahead of its prey. */
  hunts: number;
}

const TEMPERS: Record<Level, Temper> = {
  easy: { dawdles: 40, foresight: 0, wary: false, hunts: 0 },
  normal: { dawdles: 15, foresight: 6, wary: true, hunts: 3 },
  hard: { dawdles: 0, foresight: 40, wary: true, hunts: 6 },
};
/** How many cells ahead of its prey's head a rival tries to cross. */
const CUT_AHEAD = 3;
/** In steps of detour. */
const COSTS = { cellShort: 10, clash: 30, poison: 3 };

/** The free cells that lie beyond one, counted no further than `enough`. */
function roomFrom(state: State, start: Cell, enough: number): number {
  const room = new Set([start]);
  for (const cell of room) {
    if (room.size >= enough) return enough;
    for (const way of DIRECTIONS) {
      const next = neighbour(state.board, cell, way);
      if (isClear(state, next)) room.add(next);
    }
  }
  return room.size;
}

/** A cell on the prey's way that the rival would reach first, if there is one. */
function cuttingPoint(state: State, snake: Snake, prey: Snake): Cell | undefined {
  let cell = prey.head;
  for (let ahead = 1; ahead <= CUT_AHEAD; ahead++) {
    cell = neighbour(state.board, cell, prey.heading);
    if (!isClear(state, cell)) return undefined;
    if (stepsBetween(state.board, snake.head, cell) < ahead) return cell;
  }
  return undefined;
}

function targetOf(state: State, snake: Snake, { hunts }: Temper, prey: Snake): Cell {
  const distance = (cell: Cell): number => stepsBetween(state.board, snake.head, cell);
  const cut = distance(prey.head) <= hunts ? cuttingPoint(state, snake, prey) : undefined;
  const [first = prey.head, ...rest] = state.food;
  return cut ?? rest.reduce((best, cell) => (distance(cell) < distance(best) ? cell : best), first);
}

export function chooseWay(state: State, snake: Snake, strength: Level, prey: Snake): Direction {
  const { board, snakes, things } = state;
  const temper = TEMPERS[strength];
  const target = targetOf(state, snake, temper, prey);
  const dawdling = nextInt(things.random, 100) < temper.dawdles;
  const clashes = (cell: Cell): boolean =>
    snakes.some((other) => other !== snake && stepsBetween(board, other.head, cell) === 1);

  let best = { way: snake.heading, cost: Infinity };
  for (const way of [snake.heading, turned(snake.heading, 1), turned(snake.heading, -1)]) {
    const cell = neighbour(board, snake.head, way);
    if (!isClear(state, cell)) continue;
    const cost =
      (dawdling ? 0 : stepsBetween(board, cell, target)) +
      COSTS.cellShort * (temper.foresight - roomFrom(state, cell, temper.foresight)) +
      (temper.wary && clashes(cell) ? COSTS.clash : 0) +
      (things.poison.includes(cell) ? COSTS.poison : 0);
    if (cost < best.cost) best = { way, cost };
  }
  return best.way;
}
