import * as v from 'valibot';
import { integer, type Outcome, type Rules, type Table } from '$lib/core/rules';
import { act } from './actions';
import { cellAt } from './board';
import { CUSTOM_RANGES, optionsSchema, type Options } from './options';
import { penaltyOf } from './penalty';
import { scale } from './scale';
import { STREAK_TICKS, total } from './score';
import { isOver, isTimed, start, type Event, type LinkTypes, type State } from './state';
import { stageKey } from './stages';
import { termsOf } from './terms';

function advance(state: State, ticks: number): Event[] {
  if (state.phase !== 'playing') return [];
  const timed = isTimed(state.terms);
  const passed = timed ? Math.min(ticks, state.timeLeft) : ticks;
  state.ticks += passed;
  if (state.streak) {
    state.streak.age += passed;
    if (state.streak.age > STREAK_TICKS) state.streak = null;
  }
  if (!timed) return [];
  state.timeLeft -= passed;
  if (state.timeLeft > 0) return [];
  state.phase = 'timeUp';
  return [{ type: 'timeUp' }];
}

function outcome(state: State): Outcome | null {
  if (!isOver(state)) return null;
  const { stats, stage, options } = state;
  return {
    result: state.phase === 'won' ? 'won' : 'lost',
    score: total(state.points),
    ticks: state.ticks,
    penalty: penaltyOf(state),
    aided: stats.hints + stats.shuffles + stats.undos > 0,
    stats: options.mode === 'stages' ? { ...stats, stage } : { ...stats },
  };
}

function table(options: Options): Table {
  const { mode } = options;
  const by = isTimed(termsOf(options)) ? 'score' : 'time';
  const table = { mode, version: 1, by } as const;
  if (mode === 'daily') return { ...table, level: options.level, day: options.day };
  if (mode !== 'custom') return { ...table, level: options.level };
  const { width, height, kinds, seconds, gravity } = options;
  return { ...table, level: [width, height, kinds, seconds, gravity].join('-') };
}

const [[, maxWidth], [, maxHeight]] = [CUSTOM_RANGES.width, CUSTOM_RANGES.height];
const cell = integer(0, cellAt({ width: maxWidth }, maxWidth, maxHeight));

export const rules: Rules<LinkTypes> = {
  id: 'link',
  version: 1,
  options: optionsSchema,
  action: v.union([
    v.object({ type: v.picklist(['match', 'hint']), a: cell, b: cell }),
    v.object({ type: v.picklist(['shuffle', 'undo', 'begin', 'giveUp']) }),
  ]),
  giveUp: { type: 'giveUp' },
  start,
  act,
  advance,
  outcome,
  table,
  slot: ({ mode }) => (mode === 'daily' || mode === 'stages' ? mode : 'free'),
  origin: (options) => (options.mode === 'stages' && options.stage > 1 ? 'continued' : undefined),
  freeAids: scale.freeAids,
  progress: ({ options, stage }) =>
    options.mode === 'stages' && stage > options.stage ? { [stageKey(options.level)]: stage } : {},
};

export const versions = [rules];
