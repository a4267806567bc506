import * as v from 'valibot';
import { nextInt } from '../random';
import { ok, refuse } from '../result';
import { integer, playerAction, type GameTypes, type PlayerAction, type Rules } from '../rules';
import type { Samples } from './samples';

interface Race extends GameTypes {
  options: { goal: number };
  state: { goal: number; steps: number[]; ticks: number; over: boolean };
  action: PlayerAction<number | 'quit'>;
  event: never;
}

/** The smallest game for two. Whoever lands on the goal wins, and if one quits both lose. */
export const race: Rules<Race> = {
  id: 'race',
  version: 1,
  options: v.object({ goal: integer(1, 99) }),
  action: playerAction(v.union([integer(1, 9), v.literal('quit')])),
  giveUp: { player: 0, action: 'quit' },
  start: ({ goal }) => ({ goal, steps: [0, 0], ticks: 0, over: false }),
  act(state, { player, action }) {
    if (state.over) return refuse({ kind: 'over' });
    const reached = state.steps[player] + (action === 'quit' ? 0 : action);
    if (reached > state.goal) return refuse({ kind: 'tooFar' });
    state.steps[player] = reached;
    state.over = action === 'quit' || reached === state.goal;
    return ok([]);
  },
  advance(state, ticks) {
    if (!state.over) state.ticks += ticks;
    return [];
  },
  outcome({ goal, steps, ticks, over }) {
    if (!over) return null;
    const players = steps.map(
      (score) => ({ result: score === goal ? 'won' : 'lost', score }) as const,
    );
    return { ...players[0], players, ticks, penalty: 0, aided: false, stats: {} };
  },
  table: () => ({ mode: 'duel', level: 'any', version: 1, by: 'tally' }),
  slot: () => 'free',
};

export const raceSamples: Samples<Race> = {
  options: { duel: { goal: 36 } },
  next: (_, random) => ({
    wait: nextInt(random, 30),
    action: { player: nextInt(random, 2), action: 1 + nextInt(random, 9) },
  }),
};
