import * as v from 'valibot';
import { refuse } from '$lib/core/result';
import { integer, playerAction, type GameTypes, type Rules } from '$lib/core/rules';
import { act } from './actions';
import { cellAt } from './board';
import { advance } from './clock';
import { actInDuel, advanceDuel, duelOutcome, startDuel, type Duel, type DuelTypes } from './duel';
import { CUSTOM_RANGES, isDuelOptions, MOST_SHORT_SIDE, optionsSchema } from './options';
import type { Mode, Options } from './options';
import { outcomeOf, progressOf, tableOf } from './outcome';
import { scale } from './scale';
import { start, type Event, type Refusal, type State } from './state';

export interface LinkTypes extends GameTypes {
  options: Options;
  state: State | Duel;
  action: DuelTypes['action'];
  event: Event | DuelTypes['event'];
  refusal: Refusal;
}

export function isDuel(state: State | Duel): state is Duel {
  return 'sides' in state;
}

const SLOTS: Partial<Record<Mode, string>> = {
  journey: 'journey',
  daily: 'daily',
  stages: 'stages',
  duel: 'duel',
  friend: 'duel',
};

const [, maxWidth] = CUSTOM_RANGES.width;
const cell = integer(0, cellAt({ width: maxWidth }, maxWidth, MOST_SHORT_SIDE));
const onTiles = v.object({ type: v.picklist(['match', 'hint']), a: cell, b: cell });

export const rules: Rules<LinkTypes> = {
  id: 'link',
  version: 1,
  options: optionsSchema,
  action: v.union([
    onTiles,
    v.object({ type: v.picklist(['shuffle', 'undo', 'begin', 'giveUp']) }),
    playerAction(onTiles),
  ]),
  giveUp: { type: 'giveUp' },
  start: (options, seed) =>
    isDuelOptions(options) ? startDuel(options, seed) : start(options, seed),
  act(state, action) {
    if (isDuel(state)) return actInDuel(state, action);
    return 'player' in action ? refuse({ kind: 'notNow' }) : act(state, action);
  },
  advance: (state, ticks) => (isDuel(state) ? advanceDuel(state, ticks) : advance(state, ticks)),
  outcome: (state) => (isDuel(state) ? duelOutcome(state) : outcomeOf(state)),
  table: tableOf,
  slot: ({ mode }) => SLOTS[mode] ?? 'free',
  origin: (options) => (options.mode === 'stages' && options.stage > 1 ? 'continued' : undefined),
  freeAids: scale.freeAids,
  progress: (state) => (isDuel(state) ? {} : progressOf(state)),
};

export const versions = [rules];
