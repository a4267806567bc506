import { nextInt, pick, type Random } from '$lib/core/random';
import type { Samples } from '$lib/core/testing/samples';
import { DIRECTIONS } from '../rules/board';
import { nextSteps } from '../bot';
import { steered, stepTicks, ticksToNextStep } from '../rules/move';
import { STANDARD_FIELD, TWIST_NAMES, type Options, type TwistName } from '../rules/options';
import { isDuel, type SnakeTypes } from '../rules';
import { chooseWay } from '../rules/rival-steering';
import type { Action, State } from '../rules/state';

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

const gates = [
  '###############',
  '#S.....#......#',
  '#......>......#',
  '#.K....#..H...E',
  '#......<......#',
  '#.I....D......#',
  '#......#......#',
  '###############',
];

export function mixed(twists: TwistName[]): Options {
  return { mode: 'twists', speed: 5, ...STANDARD_FIELD, twists, rivalry: 'hard' };
}

function nextAlone(state: State, random: Random): { wait: number; action: Action } {
  const { snakes, started, twists } = state;
  const [snake] = snakes;
  const { turns } = snake;
  // Once a queued turn is taken, pressing its key again is refused, and the bot can look afresh.
  if (turns.length > 0) return { wait: ticksToNextStep(state), action: turns[turns.length - 1] };
  if (twists.includes('boost') && nextInt(random, 8) === 0)
    return { wait: 0, action: pick(random, ['boost', 'ease'] as const) };
  // It grows careless as it grows long, so that its runs end.
  if (nextInt(random, 400) < snake.length - 8) return { wait: 0, action: pick(random, DIRECTIONS) };

  const route = nextSteps(state);
  const bend = started ? route.findIndex((direction) => direction !== snake.heading) : 0;
  const straight = bend < 0 ? route.length : bend;
  const wait = straight > 0 ? ticksToNextStep(state) + (straight - 1) * stepTicks(state) : 0;
  return { wait, action: steered(state, snake, route[bend] ?? snake.heading) };
}

export const samples: Samples<SnakeTypes> = {
  options: {
    classic: { mode: 'classic', speed: 5, ...STANDARD_FIELD },
    wrap: { mode: 'wrap', speed: 8, ...STANDARD_FIELD },
    custom: { mode: 'classic', speed: 10, width: 9, height: 8, food: 4 },
    daily: { mode: 'daily', day: '2026-12-25' },
    maze: { mode: 'maze', speed: 3, maze: { title: 'Two rooms', quota: 6, rows } },
    gates: { mode: 'maze', speed: 3, maze: { title: 'Gates', quota: 6, par: 20, rows: gates } },
    twists: mixed(TWIST_NAMES.filter((name) => name !== 'peaceful')),
    peaceful: mixed(['peaceful']),
    'twisted-daily': { mode: 'daily', day: '2027-01-11', twisted: true },
    duel: { mode: 'duel', speed: 5 },
  },
  next(state, random) {
    if (!isDuel(state)) return nextAlone(state, random);
    const { snakes } = state.field;
    const player = nextInt(random, 2);
    // On a copy, as a rival's choice draws on the board's own generator.
    const field = { ...state.field, things: { ...state.field.things, random } };
    const action = chooseWay(field, snakes[player], 'normal', snakes[1 - player]);
    return {
      wait: state.phase === 'playing' ? nextInt(random, 8) : 40,
      action: { player, action },
    };
  },
};
