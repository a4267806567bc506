import { t } from '$lib/i18n';
import type { GameView } from '$lib/shell/contract/game';
import { rules, versions } from '../rules';
import { DIFFICULTIES, MODES } from '../rules/modes';
import type { BlocksTypes } from '../rules/state';
import { forToday } from './daily';
import PlayArea from './PlayArea.svelte';
import { help } from './help';
import Preferences from './Preferences.svelte';
import { choicesOf, deal, type Choices } from './form';
import Setup from './Setup.svelte';
import Summary from './Summary.svelte';
import { tune } from './tune';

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
