import * as v from 'valibot';
import { emptyLog } from '../log';
import { ok, refuse } from '../result';
import { integer, type GameTypes, type Rules } from '../rules';
import type { Run } from '../run';

interface Counting extends GameTypes {
  options: { goal: number };
  state: { goal: number; total: number; ticks: number; holding: boolean; gaveUp: boolean };
  action: number | 'hold' | 'release' | 'giveUp';
  event: 'added';
}

const isOver = ({ total, goal, gaveUp }: Counting['state']): boolean => gaveUp || total === goal;

/** The smallest game there is, for tests of what all games share: add up to the goal exactly. */
export const counting: Rules<Counting> = {
  id: 'counting',
  version: 1,
  options: v.object({ goal: integer(1, 99) }),
  action: v.union([integer(1, 9), v.picklist(['hold', 'release', 'giveUp'])]),
  giveUp: 'giveUp',
  releaseKeys: 'release',
  start: ({ goal }) => ({ goal, total: 0, ticks: 0, holding: false, gaveUp: false }),
  act(state, action) {
    if (isOver(state)) return refuse({ kind: 'over' });
    if (typeof action === 'number') {
      if (state.total + action > state.goal) return refuse({ kind: 'tooMuch' });
      state.total += action;
      return ok(['added']);
    }
    if (action === 'release' && !state.holding) return refuse({ kind: 'notHolding' });
    if (action === 'giveUp') state.gaveUp = true;
    else state.holding = action === 'hold';
    return ok([]);
  },
  advance(state, ticks) {
    if (!isOver(state)) state.ticks += ticks;
    return [];
  },
  outcome(state) {
    if (!isOver(state)) return null;
    const result = state.gaveUp ? 'lost' : 'won';
    return { result, score: state.total, ticks: state.ticks, penalty: 0, aided: false, stats: {} };
  },
  table: () => ({ mode: 'plain', level: 'any', version: 1, by: 'score' }),
  slot: ({ goal }) => (goal > 50 ? 'long' : 'free'),
  progress: ({ total }) => ({ total }),
};

export function countingRun(changes: Partial<Run> = {}): Run {
  return {
    id: 'a',
    game: counting.id,
    version: 1,
    options: { goal: 10 },
    seed: 1,
    origin: 'fresh',
    names: [''],
    ticks: 0,
    log: emptyLog(),
    ...changes,
  };
}
