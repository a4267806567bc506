import * as v from 'valibot';
import { ok, refuse } from '$lib/core/result';
import {
  playerAction,
  type GameTypes,
  type Outcome,
  type PlayerAction,
  type Rules,
} from '$lib/core/rules';
import { DIRECTIONS, type Direction } from './board';
import { actInDuel, advanceDuel, duelOutcome, startDuel, type Duel } from './duel';
import { end } from './ending';
import { advance, turn } from './move';
import { isTrial, optionsSchema, table, type Options } from './options';
import { fullLength } from './snake';
import { start } from './start';
import type { Action, Refusal, SnakeEvent, State } from './state';
import { setBoost } from './twists/boost';

/** A run of one player. */
export interface SoloTypes extends GameTypes {
  options: Options;
  state: State;
  action: Action;
  event: SnakeEvent;
  refusal: Refusal;
}

export interface SnakeTypes extends Omit<SoloTypes, 'state' | 'action'> {
  state: State | Duel;
  action: Action | PlayerAction<Direction>;
}

export function isDuel(state: State | Duel): state is Duel {
  return 'field' in state;
}

/** The board in view, in a run of either kind. */
export function fieldOf(state: State | Duel): State {
  return isDuel(state) ? state.field : state;
}

const OWN_SLOTS = ['daily', 'duel', 'peaceful'];

function outcome({ ending, snakes: [snake], score, ticks, speed }: State): Outcome | null {
  if (!ending) return null;
  return {
    result: ending.kind === 'crashed' || ending.kind === 'gaveUp' ? 'lost' : 'won',
    score,
    ticks,
    penalty: 0,
    aided: false,
    stats: { food: snake.eaten, length: fullLength(snake), speed },
  };
}

export const soloRules: Rules<SoloTypes> = {
  id: 'snake',
  version: 1,
  options: optionsSchema,
  action: v.picklist([...DIRECTIONS, 'boost', 'ease', 'giveUp']),
  giveUp: 'giveUp',
  releaseKeys: 'ease',
  start,
  act(state, action) {
    if (state.ending) return refuse({ kind: 'over' });
    if (action === 'giveUp') return ok([end(state, { kind: 'gaveUp' })]);
    if (action === 'boost' || action === 'ease') return setBoost(state, action === 'boost');
    return turn(state, state.snakes[0], action);
  },
  advance,
  outcome,
  table,
  origin: (options) => (isTrial(options) ? 'practice' : undefined),
  slot(options) {
    if (isTrial(options)) return null;
    const { mode } = table(options);
    return OWN_SLOTS.includes(mode) ? mode : 'free';
  },
};

export const rules: Rules<SnakeTypes> = {
  ...soloRules,
  action: v.union([soloRules.action, playerAction(v.picklist(DIRECTIONS))]),
  start: (options, seed) => (options.mode === 'duel' ? startDuel : start)(options, seed),
  act(state, action) {
    if (isDuel(state)) return actInDuel(state, action);
    return typeof action === 'object' ? refuse({ kind: 'notNow' }) : soloRules.act(state, action);
  },
  advance: (state, ticks) => (isDuel(state) ? advanceDuel(state, ticks) : advance(state, ticks)),
  outcome: (state) => (isDuel(state) ? duelOutcome(state) : outcome(state)),
};

export const versions = [rules];
