import { TICKS_PER_SECOND } from '$lib/core/rules';
import { t } from '$lib/i18n';
import type { GameView } from '$lib/shell/contract/game';
import { today } from '$lib/platform/today';
import { rules, versions } from './rules';
import { STREAK_TICKS } from './rules/score';
import { isTimed, type LinkTypes, type State } from './rules/state';
import PlayArea from './live/PlayArea.svelte';
import { describe } from './view/describe';
import { help } from './view/help';
import PictureChoice from './setup/PictureChoice.svelte';
import { choicesOf, deal, type Choices } from './setup/form';
import Setup from './setup/Setup.svelte';
import Summary from './result/Summary.svelte';
import { tune } from './audio/tune';

function wakeIn({ phase, terms, timeLeft, ticks, streak }: State): number {
  if (phase !== 'playing') return Infinity;
  const toNextSecond = isTimed(terms)
    ? timeLeft % TICKS_PER_SECOND || TICKS_PER_SECOND
    : TICKS_PER_SECOND - (ticks % TICKS_PER_SECOND);
  return Math.min(toNextSecond, streak ? STREAK_TICKS + 1 - streak.age : Infinity);
}

const view: GameView<LinkTypes, Choices> = {
  rules,
  versions,
  defaults: { mode: 'timed', level: 'easy' },
  pace: 'turns',
  wakeIn,
  tune,
  describe,
  again: (options) => (options.mode === 'daily' ? { ...options, day: today() } : options),
  headline({ state: { phase, options } }) {
    if (phase === 'won') return options.mode === 'stages' ? t('link.campaignWon') : t('link.won');
    return phase === 'timeUp' ? t('link.timeUp') : t('link.gaveUp');
  },
  setup: { choicesOf, deal, Fields: Setup },
  PlayArea,
  Summary,
  Preferences: PictureChoice,
  help,
};

export default view;
