// What a run at one board comes to.
import type { Outcome, Progress, Table } from '$lib/core/rules';
import { starsOf } from '$lib/core/stars';
import { CHAIN_KEY, starsKey } from '../levels/progress';
import type { Options } from './options';
import { penaltyOf } from './penalty';
import { scale } from './scale';
import { total } from './score';
import { stageKey } from './stages';
import { isOver, type State } from './state';
import { termsOf } from './terms';

/** The first release's modes keep the statistics that their stored outcomes have. */
function statsOf({ stats, options, stage, longestChain }: State): Outcome['stats'] {
  if (options.mode === 'stages') return { ...stats, stage };
  return options.mode === 'journey' ? { ...stats, longestChain } : { ...stats };
}

export function outcomeOf(state: State): Outcome | null {
  if (!isOver(state)) return null;
  const { stats } = state;
  return {
    result: state.phase === 'won' ? 'won' : 'lost',
    score: total(state.points),
    ticks: state.ticks,
    penalty: penaltyOf(state),
    aided: stats.hints + stats.shuffles + stats.undos > 0,
    stats: statsOf(state),
  };
}

export function tableOf(options: Options): Table {
  const table = { mode: options.mode, version: 1, by: termsOf(options).rankedBy };
  switch (options.mode) {
    case 'duel':
      return { ...table, level: options.level, by: 'tally' };
    case 'friend':
      return { ...table, level: 'all', by: 'tally' };
    case 'daily':
      return { ...table, level: options.level, day: options.day };
    case 'custom': {
      const { width, height, kinds, seconds, gravity } = options;
      return { ...table, level: [width, height, kinds, seconds, gravity].join('-') };
    }
    default:
      return { ...table, level: options.level };
  }
}

export function progressOf(state: State): Progress {
  const { options, stage, longestChain } = state;
  if (options.mode === 'stages' && stage > options.stage)
    return { [stageKey(options.level)]: stage };
  const outcome = outcomeOf(state);
  if (options.mode !== 'journey' || !outcome) return {};
  const stars = starsOf(scale, tableOf(options), outcome);
  return { [CHAIN_KEY]: longestChain, ...(stars ? { [starsKey(options.level)]: stars } : {}) };
}
