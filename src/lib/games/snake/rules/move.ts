import { ok, refuse, type Result } from '$lib/core/result';
import { adjacent, EXIT, isFloor, neighbour, opposite, type Direction } from './board';
import { exitIsOpen, serveFood } from './food';
import { STEP_TICKS } from './options';
import { moveSnake } from './snake';
import type { Ending, Obstacle, Refusal, SnakeEvent, State } from './state';

const MAX_QUEUED_TURNS = 3;
/** A snake about to run straight into something hesitates this long, so a late turn still counts. */
export const GRACE_TICKS = 5;

export function stepTicks(state: State): number {
  return STEP_TICKS[state.speed - 1];
}

export function pointsPerFood(speed: number): number {
  return 10 * speed;
}

export function scoreOf(state: State): number {
  return state.eaten * pointsPerFood(state.speed);
}

export function obstacleTowards(state: State, direction: Direction): Obstacle | null {
  const { board, snake } = state;
  const next = neighbour(board, snake.head, direction);
  if (board.tiles[next] === EXIT) return exitIsOpen(state) ? null : 'closedExit';
  if (!isFloor(board, next)) return 'wall';
  // The tail leaves its cell on this same step, so following it is legal unless the snake is growing.
  const bitesItself = snake.covers[next] && (snake.growth > 0 || next !== snake.tail);
  return bitesItself ? 'self' : null;
}

export function turn(state: State, direction: Direction): Result<SnakeEvent[], Refusal> {
  const { turns, snake } = state;
  if (state.started) {
    const last = turns.at(-1) ?? snake.heading;
    if (direction === last) return refuse({ kind: 'sameWay' });
    if (direction === opposite(last)) return refuse({ kind: 'reverse' });
    if (turns.length === MAX_QUEUED_TURNS) return refuse({ kind: 'queueFull' });
  } else {
    // The first key may be any that does not end the run on the spot.
    const obstacle = obstacleTowards(state, direction);
    if (obstacle) return refuse({ kind: obstacle === 'self' ? 'reverse' : 'blocked' });
    state.started = true;
  }
  turns.push(direction);
  return ok([{ kind: 'turned' }]);
}

export function end(state: State, ending: Ending): SnakeEvent {
  state.ending = ending;
  state.turns = [];
  return { ...ending };
}

function eat(state: State, events: SnakeEvent[]): void {
  const { snake, food } = state;
  food.splice(food.indexOf(snake.head), 1);
  state.eaten++;
  events.push({ kind: 'ate', cell: snake.head, points: pointsPerFood(state.speed) });
  if (state.quota === null && snake.length === state.foodCells.length) {
    events.push(end(state, { kind: 'filled' }));
    return;
  }
  snake.growth++;
  serveFood(state);
  if (exitIsOpen(state)) events.push({ kind: 'exitOpened' });
}

function step(state: State, events: SnakeEvent[]): void {
  const { board, snake } = state;
  const direction = state.turns.shift() ?? snake.heading;
  const into = obstacleTowards(state, direction);
  if (into) {
    const cell = neighbour(board, snake.head, direction);
    events.push(end(state, { kind: 'crashed', into, cell, direction }));
    return;
  }
  const ahead = adjacent(board, snake.head, direction);
  moveSnake(board, snake, direction);
  state.sinceStep = 0;
  if (snake.head !== ahead) events.push({ kind: 'teleported' });
  if (board.tiles[snake.head] === EXIT) events.push(end(state, { kind: 'escaped' }));
  else if (state.food.includes(snake.head)) eat(state, events);
}

export function ticksToNextStep(state: State): number {
  const hesitates = state.turns.length === 0 && obstacleTowards(state, state.snake.heading);
  return Math.max(1, stepTicks(state) + (hesitates ? GRACE_TICKS : 0) - state.sinceStep);
}

export function advance(state: State, ticks: number): SnakeEvent[] {
  const events: SnakeEvent[] = [];
  let left = ticks;
  while (left > 0 && state.started && !state.ending) {
    const due = ticksToNextStep(state);
    const passed = Math.min(due, left);
    left -= passed;
    state.ticks += passed;
    state.sinceStep += passed;
    if (passed === due) step(state, events);
  }
  return events;
}
