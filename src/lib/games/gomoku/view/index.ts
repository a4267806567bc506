import type { GameView } from '$lib/shell/contract/game';
import { rules, versions, type GomokuTypes } from '../rules';
import { USUAL_SIZE } from '../rules/board';
import { emptyTranscript } from '../rules/game';
import { LEVELS } from '../rules/options';
import Board from './Board.svelte';
import { headline } from './commentary';
import { namesFor } from './names';
import Setup from './Setup.svelte';
import { tune } from './tune';
import { t } from './words';

const view: GameView<GomokuTypes> = {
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
      ? { mode: t.againstComputer, level: t.levels[level] }
      : { mode: t.twoPlayers, level: '' };
  },
  again: ({ size, rule, computer }) => ({ ...emptyTranscript(size, rule), computer }),
  names: namesFor,
  headline,
  Setup,
  Board,
  summary: () => import('./Summary.svelte'),
};

export default view;
