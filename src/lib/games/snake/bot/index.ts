// A player that finds its way. It tries the editor's mazes, and plays in tests and for the pars.
import { createRandom, shuffle } from '$lib/core/random';
import { DIRECTIONS, DOOR, EXIT, isFloor, isWrongWay, neighbour, opposite } from '../rules/board';
import type { Cell, Direction } from '../rules/board';
import { exitIsOpen } from '../rules/food';
import { advance, steered, ticksToNextStep, turn } from '../rules/move';
import { bodyCells } from '../rules/snake';
import type { SnakeEvent, State, Walker } from '../rules/state';
import { BEATS_A_CRAWL, crawl } from '../rules/twists/beetles';

/** A snake that the bot imagines, with its cells from the tail to the head, and what it has changed. */
interface Plan {
  cells: Cell[];
  growth: number;
  route: Direction[];
  keys: Cell[];
  beetles: Walker[];
}

function headOf(plan: Plan): Cell {
  return plan.cells[plan.cells.length - 1];
}

function isOpen(state: State, { keys, beetles }: Plan, next: Cell): boolean {
  const { board, things, snakes } = state;
  const tile = board.tiles[next];
  if (tile === EXIT) return exitIsOpen(state);
  if (!isFloor(board, next) || (tile === DOOR && keys.length > 0)) return false;
  return (
    !things.poison.includes(next) &&
    !beetles.some(({ cell }) => cell === next) &&
    !snakes.some(({ id, covers }) => id > 0 && covers[next])
  );
}

/** The plan one step on. Beetles turn back at the imagined snake, just as they will at the real one. */
function extended(state: State, plan: Plan, direction: Direction, cells: Cell[]): Plan {
  const { board, food, beats } = state;
  const { growth, route, keys, beetles } = plan;
  const head = cells[cells.length - 1];
  const isFree = (cell: Cell): boolean => !cells.includes(cell);
  const crawling = (beats + route.length + 1) % BEATS_A_CRAWL === 0;
  return {
    cells,
    growth: Math.max(0, growth - 1) + (food.includes(head) ? 1 : 0),
    route: [...route, direction],
    keys: keys.filter((key) => key !== head),
    beetles: crawling ? beetles.map((beetle) => crawl(board, beetle, 0, isFree)) : beetles,
  };
}

function moves(state: State, plan: Plan): Plan[] {
  const { board } = state;
  const head = headOf(plan);
  const kept = plan.growth > 0 ? plan.cells : plan.cells.slice(1);
  return DIRECTIONS.flatMap((direction) => {
    const next = neighbour(board, head, direction);
    const isBarred =
      !isOpen(state, plan, next) || isWrongWay(board, head, next, direction) || kept.includes(next);
    return isBarred ? [] : [extended(state, plan, direction, [...kept, next])];
  });
}

function isOut({ board }: State, plan: Plan): boolean {
  return board.tiles[headOf(plan)] === EXIT;
}

/** Whether the snake can get out, or go on for its own length and more, by a search of at most `effort` positions. */
function survives(state: State, plan: Plan, effort: number): boolean {
  const depth = plan.route.length + plan.cells.length + 4;
  const pending = [plan];
  for (let tries = 0; tries < effort; tries++) {
    const next = pending.pop();
    if (!next) break;
    if (next.route.length >= depth || isOut(state, next)) return true;
    pending.push(...moves(state, next));
  }
  return false;
}

/** The shortest way to the open exit, or to food or a key that it can take and live; else any safe step. */
export function findRoute(state: State, effort = 2000): Direction[] {
  const { food, things } = state;
  const [snake] = state.snakes;
  const { keys, beetles } = things;
  const now: Plan = { cells: bodyCells(snake), growth: snake.growth, route: [], keys, beetles };
  // Out of a portal fruit, the cell behind the head may be clear, but no key leads there.
  const first = moves(state, now).filter(
    ({ route }) => snake.length === 1 || route[0] !== opposite(snake.heading),
  );
  const queue = [...first];
  const seen = new Set<number>();
  for (const plan of queue) {
    const head = headOf(plan);
    if (isOut(state, plan)) return plan.route;
    if (food.includes(head) || keys.includes(head)) {
      if (survives(state, plan, effort)) return plan.route;
      continue;
    }
    for (const next of moves(state, plan)) {
      const arrival = headOf(next) * 4 + next.route[next.route.length - 1];
      if (!seen.has(arrival)) queue.push(next);
      seen.add(arrival);
    }
  }
  // A fixed order of choice could keep it circling in step with a beetle.
  if (beetles.length > 0) shuffle(createRandom(state.beats), first);
  const safe = first.find((plan) => survives(state, plan, effort)) ?? first.at(0);
  return safe?.route ?? [snake.heading];
}

/** Presses a key if the snake needs one to go in `direction`, and waits for the step. */
export function stepTowards(state: State, direction: Direction): SnakeEvent[] {
  const [snake] = state.snakes;
  // Steering that is turned round is put right by turning it round again.
  if (!state.started || direction !== snake.heading)
    turn(state, snake, steered(state, snake, direction));
  return advance(state, ticksToNextStep(state));
}

/** The part of a route that can be followed blind: among rivals or moving fruit, only its first step. */
export function nextSteps(state: State, effort?: number): Direction[] {
  const route = findRoute(state, effort);
  const isUnforeseen = state.twists.includes('rivals') || state.twists.includes('moving');
  return isUnforeseen ? route.slice(0, 1) : route;
}
