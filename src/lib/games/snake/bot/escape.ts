import type { Seed } from '$lib/core/random';
import { TICKS_PER_SECOND } from '$lib/core/rules';
import { MAX_PAR, type Maze } from '../rules/maze';
import { LEVEL_SPEEDS } from '../rules/options';
import { start } from '../rules/start';
import { nextSteps, stepTowards } from '.';

const DEALS = [1, 2, 3, 4, 5];
/** A par is this much slower than the bot, which never hesitates. */
const LEEWAY = 1.1;

/** Plays a maze by the real rules at Hard's speed, and gives the ticks that it took to get out, if it did. */
export function escapeTicks(maze: Maze, seed: Seed): number | null {
  const state = start({ mode: 'maze', speed: LEVEL_SPEEDS.hard, maze }, seed);
  const [snake] = state.snakes;
  /** A bot that has gained nothing in this many steps is going round in circles. */
  const patience = state.board.tiles.length;
  for (let idle = 0; !state.ending && idle < patience;) {
    const gains = snake.eaten - state.things.keys.length;
    const steps = nextSteps(state);
    for (const direction of steps) stepTowards(state, direction);
    idle = snake.eaten - state.things.keys.length > gains ? 0 : idle + steps.length;
  }
  return state.ending?.kind === 'escaped' ? state.ticks : null;
}

/** In seconds, from the middle one of the bot's escapes on five deals. Null if it never got out. */
export function findPar(maze: Maze): number | null {
  const times = DEALS.flatMap((seed) => escapeTicks(maze, seed) ?? []).sort((a, b) => a - b);
  if (times.length === 0) return null;
  return Math.min(MAX_PAR, Math.ceil((LEEWAY * times[times.length >> 1]) / TICKS_PER_SECOND));
}
