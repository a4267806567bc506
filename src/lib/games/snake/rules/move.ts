import { ok, refuse, type Result } from '$lib/core/result';
import { opposite, type Direction } from './board';
import { obstacleTowards } from './collisions';
import type { Refusal, Snake, SnakeEvent, State } from './state';
import { beatTicks, step } from './step';
import { twistsOf } from './twists';

const MAX_QUEUED_TURNS = 3;
/** A player about to run straight into something holds the board this long, so a late turn still counts. */
export const GRACE_TICKS = 5;

export function stepTicks(state: State): number {
  return twistsOf(state).reduce(
    (ticks, twist) => twist.pace?.(state, ticks) ?? ticks,
    beatTicks(state),
  );
}

/** The direction that a player's key means. */
export function steered(state: State, snake: Snake, key: Direction): Direction {
  return twistsOf(state).reduce((way, twist) => twist.steer?.(snake, way) ?? way, key);
}

export function turn(state: State, snake: Snake, key: Direction): Result<SnakeEvent[], Refusal> {
  const { turns } = snake;
  const direction = steered(state, snake, key);
  if (state.started) {
    const last = turns.at(-1) ?? snake.heading;
    const isBareHead = snake.resting && snake.length === 1;
    if (direction === last) return refuse({ kind: 'sameWay' });
    if (direction === opposite(last) && !isBareHead) return refuse({ kind: 'reverse' });
    if (turns.length === MAX_QUEUED_TURNS) return refuse({ kind: 'queueFull' });
  } else {
    // The first key may be any that does not end the run on the spot.
    const obstacle = obstacleTowards(state, snake, direction);
    if (obstacle) return refuse({ kind: obstacle === 'self' ? 'reverse' : 'blocked' });
    state.started = true;
  }
  turns.push(direction);
  return ok([{ kind: 'turned' }]);
}

export function ticksToNextStep(state: State): number {
  const hesitates = state.snakes.some(
    (snake) =>
      !snake.isRival &&
      !snake.resting &&
      snake.turns.length === 0 &&
      obstacleTowards(state, snake, snake.heading),
  );
  return Math.max(1, stepTicks(state) + (hesitates ? GRACE_TICKS : 0) - state.sinceStep);
}

/** Stops at an ending. */
export function advance(state: State, ticks: number): SnakeEvent[] {
  const events: SnakeEvent[] = [];
  let left = ticks;
  while (left > 0 && state.started && !state.ending) {
    const due = ticksToNextStep(state);
    const passed = Math.min(due, left);
    left -= passed;
    state.ticks += passed;
    state.sinceStep += passed;
    state.sinceBeat += passed;
    if (passed === due) step(state, events);
  }
  return events;
}
