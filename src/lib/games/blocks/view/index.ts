import type { GameView } from '$lib/shell/contract/game';
import { rules, versions } from '../rules';
import { DIFFICULTIES, MODES } from '../rules/modes';
import type { BlocksTypes } from '../rules/state';
import { forToday } from './daily';
import Board from './Board.svelte';
import Setup from './Setup.svelte';
import { tune } from './tune';
import { t } from './words';

const view: GameView<BlocksTypes> = {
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
      mode: mode ? t.modes[mode].name : table.mode,
      level: difficulty ? t.difficulties[difficulty] : '',
    };
  },
  again: forToday,
  headline: ({ state }) => t.endings[state.ending ?? 'gaveUp'],
  Setup,
  Board,
  summary: () => import('./Summary.svelte'),
};

export default view;
