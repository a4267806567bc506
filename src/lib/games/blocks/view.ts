import { t } from '$lib/i18n';
import type { GameView } from '$lib/shell/contract/game';
import { rules, versions } from './rules';
import { DIFFICULTIES, MODES } from './rules/modes';
import type { BlocksTypes } from './rules/state';
import { forToday } from './setup/daily';
import PlayArea from './live/PlayArea.svelte';
import { help } from './help';
import Preferences from './setup/Preferences.svelte';
import { choicesOf, deal, type Choices } from './setup/form';
import Setup from './setup/Setup.svelte';
import Summary from './result/Summary.svelte';
import { tune } from './audio/tune';

const view: GameView<BlocksTypes, Choices> = {
  rules,
  versions,
  defaults: { mode: 'marathon', difficulty: 'easy' },
  pace: 'realtime',
  countIn: true,
  tune,
  describe(table) {
    const mode = MODES.find((known) => known === table.mode);
    const difficulty = DIFFICULTIES.find((known) => known === table.level);
    return {
      mode: mode ? t(`blocks.modes.${mode}.name`) : table.mode,
      level: difficulty ? t(`blocks.difficulties.${difficulty}`) : '',
    };
  },
  again: forToday,
  headline: ({ state }) => t(`blocks.endings.${state.ending ?? 'gaveUp'}`),
  setup: { choicesOf, deal, Fields: Setup },
  PlayArea,
  Summary,
  Preferences,
  help,
};

export default view;
