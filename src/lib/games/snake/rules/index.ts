import * as v from 'valibot';
import { ok, refuse } from '$lib/core/result';
import type { Outcome, Rules } from '$lib/core/rules';
import { DIRECTIONS } from './board';
import { advance, end, scoreOf, turn } from './move';
import { isTrial, optionsSchema, table } from './options';
import { fullLength } from './snake';
import { start } from './start';
import type { SnakeTypes, State } from './state';

function outcome(state: State): Outcome | null {
  if (!state.ending) return null;
  const won = state.ending.kind === 'escaped' || state.ending.kind === 'filled';
  return {
    result: won ? 'won' : 'lost',
    score: scoreOf(state),
    ticks: state.ticks,
    penalty: 0,
    aided: false,
    stats: { food: state.eaten, length: fullLength(state.snake), speed: state.speed },
  };
}

export const rules: Rules<SnakeTypes> = {
  id: 'snake',
  version: 1,
  options: optionsSchema,
  action: v.picklist([...DIRECTIONS, 'giveUp']),
  giveUp: 'giveUp',
  start,
  act(state, action) {
    if (state.ending) return refuse({ kind: 'over' });
    return action === 'giveUp' ? ok([end(state, { kind: 'gaveUp' })]) : turn(state, action);
  },
  advance,
  outcome,
  table,
  origin: (options) => (isTrial(options) ? 'practice' : undefined),
  slot(options) {
    if (isTrial(options)) return null;
    return options.mode === 'daily' ? 'daily' : 'free';
  },
};

export const versions = [rules];
