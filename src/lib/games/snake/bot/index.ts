// Players for the tests, benchmarks and pars. The app never imports them.
import {
  DIRECTIONS,
  DOWN,
  EXIT,
  isFloor,
  LEFT,
  neighbour,
  pointOf,
  RIGHT,
  UP,
  type Board,
  type Cell,
  type Direction,
} from '../rules/board';
import { exitIsOpen } from '../rules/food';
import { advance, obstacleTowards, ticksToNextStep, turn } from '../rules/move';
import { bodyCells } from '../rules/snake';
import type { SnakeEvent, State } from '../rules/state';

/** A snake that the bot imagines, with its cells from the tail to the head. */
interface Plan {
  cells: Cell[];
  growth: number;
  route: Direction[];
}

function headOf(plan: Plan): Cell {
  return plan.cells[plan.cells.length - 1];
}

function moves(state: State, { cells, growth, route }: Plan): Plan[] {
  const { board, food } = state;
  const kept = growth > 0 ? cells : cells.slice(1);
  return DIRECTIONS.flatMap((direction) => {
    const next = neighbour(board, cells[cells.length - 1], direction);
    const open = isFloor(board, next) || (board.tiles[next] === EXIT && exitIsOpen(state));
    if (!open || kept.includes(next)) return [];
    const grown = Math.max(0, growth - 1) + (food.includes(next) ? 1 : 0);
    return [{ cells: [...kept, next], growth: grown, route: [...route, direction] }];
  });
}

/** Whether the snake can go on for its own length and more, by a search of at most `effort` positions. */
function survives(state: State, plan: Plan, effort: number): boolean {
  const depth = plan.route.length + plan.cells.length + 4;
  const pending = [plan];
  for (let tries = 0; tries < effort; tries++) {
    const next = pending.pop();
    if (!next) break;
    if (next.route.length >= depth) return true;
    pending.push(...moves(state, next));
  }
  return false;
}

/** The shortest way to the open exit, or to food that it can eat and live; else any safe step. */
export function findRoute(state: State, effort = 2000): Direction[] {
  const { board, snake } = state;
  const first = moves(state, { cells: bodyCells(board, snake), growth: snake.growth, route: [] });
  const queue = [...first];
  const seen = new Set<number>();
  for (const plan of queue) {
    const head = headOf(plan);
    if (board.tiles[head] === EXIT) return plan.route;
    if (state.food.includes(head)) {
      if (survives(state, plan, effort)) return plan.route;
      continue;
    }
    for (const next of moves(state, plan)) {
      const arrival = headOf(next) * 4 + next.route[next.route.length - 1];
      if (!seen.has(arrival)) queue.push(next);
      seen.add(arrival);
    }
  }
  return (
    (first.find((plan) => survives(state, plan, effort)) ?? first[0])?.route ?? [snake.heading]
  );
}

/** Along the rows in turn and back up the first column: one loop through a board of even height. */
function zigzag(x: number, y: number, width: number, height: number): Direction {
  if (x === 0) return y === 0 ? RIGHT : UP;
  if (y % 2 === 0) return x === width - 1 ? DOWN : RIGHT;
  return x === 1 && y < height - 1 ? DOWN : LEFT;
}

function tourDirection(board: Board, cell: Cell): Direction {
  const { x, y } = pointOf(board, cell);
  if (board.height % 2 === 0) return zigzag(x, y, board.width, board.height);
  return [LEFT, DOWN, RIGHT, UP][zigzag(y, x, board.height, board.width)];
}

/** Follows one loop through every cell of an open board, once the snake has got in line with it. */
export function tourStep(state: State): Direction {
  const direction = tourDirection(state.board, state.snake.head);
  return obstacleTowards(state, direction) ? DOWN : direction;
}

/** Presses a key if the snake needs one to go in `direction`, and waits for the step. */
export function stepTowards(state: State, direction: Direction): SnakeEvent[] {
  if (!state.started || direction !== state.snake.heading) turn(state, direction);
  return advance(state, ticksToNextStep(state));
}
