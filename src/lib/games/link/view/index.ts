import { TICKS_PER_SECOND } from '$lib/core/rules';
import type { GameView } from '$lib/shell/contract/game';
import { today } from '$lib/records/days';
import { rules, versions } from '../rules';
import { STREAK_TICKS } from '../rules/score';
import { isTimed, type LinkTypes, type State } from '../rules/state';
import Board from './Board.svelte';
import { describe } from './describe';
import Setup from './Setup.svelte';
import { tune } from './tune';
import { t } from './words';

function wakeIn({ phase, terms, timeLeft, ticks, streak }: State): number {
  if (phase !== 'playing') return Infinity;
  const toNextSecond = isTimed(terms)
    ? timeLeft % TICKS_PER_SECOND || TICKS_PER_SECOND
    : TICKS_PER_SECOND - (ticks % TICKS_PER_SECOND);
  return Math.min(toNextSecond, streak ? STREAK_TICKS + 1 - streak.age : Infinity);
}

const view: GameView<LinkTypes> = {
  rules,
  versions,
  defaults: { mode: 'timed', level: 'easy' },
  pace: 'turns',
  wakeIn,
  tune,
  describe,
  again: (options) => (options.mode === 'daily' ? { ...options, day: today() } : options),
  origin: (options) => (options.mode === 'stages' && options.stage > 1 ? 'continued' : undefined),
  headline({ state: { phase, options } }) {
    if (phase === 'won') return options.mode === 'stages' ? t.campaignWon : t.won;
    return phase === 'timeUp' ? t.timeUp : t.gaveUp;
  },
  Setup,
  Board,
  summary: () => import('./Summary.svelte'),
};

export default view;
