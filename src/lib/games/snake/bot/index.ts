// A player that finds its way. It tries the editor's mazes, and plays in tests and for the pars.
import { DIRECTIONS, DOOR, EXIT, isFloor, isWrongWay, neighbour } from '../rules/board';
import type { Cell, Direction } from '../rules/board';
import { exitIsOpen } from '../rules/food';
import { advance, ticksToNextStep, turn } from '../rules/move';
import { bodyCells } from '../rules/snake';
import type { SnakeEvent, State } from '../rules/state';
import { BEATS_A_CRAWL, crawl } from '../rules/twists/beetles';

/** Beetles are foreseen for so many steps. Further on, the snake itself will have turned some back. */
const BEETLE_HORIZON = 12;

/** A snake that the bot imagines, with its cells from the tail to the head. */
interface Plan {
  cells: Cell[];
  growth: number;
  route: Direction[];
}

interface Outlook {
  state: State;
  /** For each of the next steps, the cells that it must keep out of. */
  dangers: Cell[][];
}

function outlookOn(state: State): Outlook {
  const { board, things, beats } = state;
  let { beetles } = things;
  const dangers = Array.from({ length: BEETLE_HORIZON }, (_, step) => {
    const cells = beetles.map(({ cell }) => cell);
    if ((beats + step + 1) % BEATS_A_CRAWL === 0)
      beetles = beetles.map((beetle) => crawl(board, beetle, 0));
    return [...cells, ...things.poison];
  });
  return { state, dangers };
}

function headOf(plan: Plan): Cell {
  return plan.cells[plan.cells.length - 1];
}

function isOpen({ state, dangers }: Outlook, plan: Plan, next: Cell): boolean {
  const { board, things, snakes } = state;
  const tile = board.tiles[next];
  if (tile === EXIT) return exitIsOpen(state);
  const isShut = tile === DOOR && things.keys.some((key) => !plan.cells.includes(key));
  const isTaken = snakes.some(({ id, covers }) => id > 0 && covers[next]);
  return isFloor(board, next) && !isShut && !isTaken && !dangers[plan.route.length]?.includes(next);
}

function moves(outlook: Outlook, plan: Plan): Plan[] {
  const { board, food } = outlook.state;
  const { cells, growth, route } = plan;
  const head = headOf(plan);
  const kept = growth > 0 ? cells : cells.slice(1);
  return DIRECTIONS.flatMap((direction) => {
    const next = neighbour(board, head, direction);
    if (
      !isOpen(outlook, plan, next) ||
      isWrongWay(board, head, next, direction) ||
      kept.includes(next)
    )
      return [];
    const grown = Math.max(0, growth - 1) + (food.includes(next) ? 1 : 0);
    return [{ cells: [...kept, next], growth: grown, route: [...route, direction] }];
  });
}

/** Whether the snake can go on for its own length and more, by a search of at most `effort` positions. */
function survives(outlook: Outlook, plan: Plan, effort: number): boolean {
  const depth = plan.route.length + plan.cells.length + 4;
  const pending = [plan];
  for (let tries = 0; tries < effort; tries++) {
    const next = pending.pop();
    if (!next) break;
    if (next.route.length >= depth) return true;
    pending.push(...moves(outlook, next));
  }
  return false;
}

/** The shortest way to the open exit, or to food or a key that it can take and live; else any safe step. */
export function findRoute(state: State, effort = 2000): Direction[] {
  const { board, food, things } = state;
  const [snake] = state.snakes;
  const outlook = outlookOn(state);
  const first = moves(outlook, { cells: bodyCells(snake), growth: snake.growth, route: [] });
  const queue = [...first];
  const seen = new Set<number>();
  for (const plan of queue) {
    const head = headOf(plan);
    if (board.tiles[head] === EXIT) return plan.route;
    if (food.includes(head) || things.keys.includes(head)) {
      if (survives(outlook, plan, effort)) return plan.route;
      continue;
    }
    for (const next of moves(outlook, plan)) {
      const arrival = headOf(next) * 4 + next.route[next.route.length - 1];
      if (!seen.has(arrival)) queue.push(next);
      seen.add(arrival);
    }
  }
  return (
    (first.find((plan) => survives(outlook, plan, effort)) ?? first[0])?.route ?? [snake.heading]
  );
}

/** Presses a key if the snake needs one to go in `direction`, and waits for the step. */
export function stepTowards(state: State, direction: Direction): SnakeEvent[] {
  const [snake] = state.snakes;
  if (!state.started || direction !== snake.heading) turn(state, snake, direction);
  return advance(state, ticksToNextStep(state));
}

/** The part of a route that can be followed blind: among beetles, only its first step. */
export function nextSteps(state: State, effort?: number): Direction[] {
  const route = findRoute(state, effort);
  return state.things.beetles.length > 0 ? route.slice(0, 1) : route;
}
