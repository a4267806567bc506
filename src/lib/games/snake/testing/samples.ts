import { nextInt, pick } from '$lib/core/random';
import type { Samples } from '$lib/core/testing/samples';
import { DIRECTIONS } from '../rules/board';
import { findRoute } from '../bot';
import { stepTicks, ticksToNextStep } from '../rules/move';
import { STANDARD_FIELD } from '../rules/options';
import type { SnakeTypes } from '../rules/state';

const rows = [
  '###############',
  '#S.....#......#',
  '#......#......#',
  '#..##..1..##..E',
  '#......#......#',
  '#......#....1.#',
  '#......#......#',
  '###############',
];

export const samples: Samples<SnakeTypes> = {
  options: {
    classic: { mode: 'classic', speed: 5, ...STANDARD_FIELD },
    wrap: { mode: 'wrap', speed: 8, ...STANDARD_FIELD },
    custom: { mode: 'classic', speed: 10, width: 9, height: 8, food: 4 },
    daily: { mode: 'daily', day: '2026-12-25' },
    maze: { mode: 'maze', speed: 3, maze: { title: 'Two rooms', quota: 6, rows } },
  },
  next(state, random) {
    const { snake, turns, started } = state;
    // Once a queued turn is taken, pressing its key again is refused, and the bot can look afresh.
    if (turns.length > 0) return { wait: ticksToNextStep(state), action: turns[turns.length - 1] };
    // It grows careless as it grows long, so that its runs end.
    if (nextInt(random, 400) < snake.length - 8)
      return { wait: 0, action: pick(random, DIRECTIONS) };

    const route = findRoute(state);
    const bend = started ? route.findIndex((direction) => direction !== snake.heading) : 0;
    const straight = bend < 0 ? route.length : bend;
    const wait = straight > 0 ? ticksToNextStep(state) + (straight - 1) * stepTicks(state) : 0;
    return { wait, action: route[bend] ?? snake.heading };
  },
};
