import { t } from '$lib/i18n';
import type { GameView } from '$lib/shell/contract/game';
import { rules, versions, type GomokuTypes } from './rules';
import { USUAL_SIZE } from './rules/board';
import { emptyTranscript } from './rules/game';
import { LEVELS } from './rules/options';
import PlayArea from './live/PlayArea.svelte';
import { headline } from './commentary';
import { namesFor } from './names';
import { help } from './live/help';
import Preferences from './Preferences.svelte';
import { choicesOf, deal, type Choices } from './setup/form';
import Setup from './setup/Setup.svelte';
import Summary from './result/Summary.svelte';
import { tune } from './audio/tune';

const view: GameView<GomokuTypes, Choices> = {
  rules,
  versions,
  defaults: {
    ...emptyTranscript(USUAL_SIZE, 'freestyle'),
    computer: { level: 'easy', colour: 'white' },
  },
  pace: 'turns',
  // No clock is on show, so nothing needs waking while a player thinks.
  wakeIn: () => Infinity,
  tune,
  describe(table) {
    const level = LEVELS.find((known) => known === table.level);
    return level
      ? { mode: t('gomoku.againstComputer'), level: t(`gomoku.levels.${level}`) }
      : { mode: t('gomoku.twoPlayers'), level: '' };
  },
  again: ({ size, rule, computer }) => ({ ...emptyTranscript(size, rule), computer }),
  names: namesFor,
  headline,
  setup: { choicesOf, deal, Fields: Setup },
  PlayArea,
  Summary,
  Preferences,
  help,
};

export default view;
