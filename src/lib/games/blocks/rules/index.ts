import * as v from 'valibot';
import { refuse } from '$lib/core/result';
import {
  playerAction,
  type GameTypes,
  type Outcome,
  type PlayerAction,
  type Rules,
} from '$lib/core/rules';
import { act } from './act';
import { actionSchema, type Action } from './actions';
import { advance } from './advance';
import { actInMatch, advanceMatch, matchOutcome, startMatch } from './match';
import type { Match, MatchEvent } from './match';
import { hasTwoFields, optionsSchema, tableOf, type Mode, type Options } from './modes';
import { createState, type Event, type FieldTypes, type Refusal, type State } from './state';

export interface BlocksTypes extends GameTypes {
  options: Options;
  state: State | Match;
  action: Action | PlayerAction<Action>;
  event: Event | MatchEvent;
  refusal: Refusal;
}

export function isMatch(state: State | Match): state is Match {
  return 'sides' in state;
}

/** One player's field, in a run of either kind. */
export function sideOf(state: State | Match, player = 0): State {
  return isMatch(state) ? state.sides[player] : state;
}

const SLOTS: Partial<Record<Mode, string>> = {
  daily: 'daily',
  zen: 'zen',
  versus: 'match',
  friend: 'match',
};

function outcome({ ending, score, ticks, lines, level, counts }: State): Outcome | null {
  if (!ending) return null;
  const result = ending === 'lines' || ending === 'time' ? 'won' : 'lost';
  return { result, score, ticks, penalty: 0, aided: false, stats: { lines, level, ...counts } };
}

/** The rules of a run on one field. */
export const fieldRules: Rules<FieldTypes> = {
  id: 'blocks',
  version: 1,
  options: optionsSchema,
  action: actionSchema,
  giveUp: { type: 'giveUp' },
  releaseKeys: { type: 'releaseKeys' },
  start: createState,
  act,
  advance,
  outcome,
  table: tableOf,
  slot: ({ mode }) => SLOTS[mode] ?? 'free',
  origin: ({ mode }) => (mode === 'zen' ? 'practice' : undefined),
};

export const rules: Rules<BlocksTypes> = {
  ...fieldRules,
  action: v.union([actionSchema, playerAction(actionSchema)]),
  start: (options, seed) => (hasTwoFields(options) ? startMatch : createState)(options, seed),
  act(state, action) {
    if (isMatch(state)) return actInMatch(state, action);
    return 'player' in action ? refuse({ kind: 'notNow' }) : act(state, action);
  },
  advance: (state, ticks) => (isMatch(state) ? advanceMatch(state, ticks) : advance(state, ticks)),
  outcome: (state) => (isMatch(state) ? matchOutcome(state) : outcome(state)),
};

export const versions = [rules];
