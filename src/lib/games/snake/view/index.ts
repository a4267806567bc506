import type { GameView } from '$lib/shell/contract/game';
import { today } from '$lib/records/days';
import { rules, versions } from '../rules';
import { isTrial, LEVEL_SPEEDS, STANDARD_FIELD } from '../rules/options';
import type { SnakeTypes } from '../rules/state';
import Board from './Board.svelte';
import { describe, endingInWords } from './names';
import Setup from './Setup.svelte';
import { tune } from './tune';

export default {
  rules,
  versions,
  defaults: { mode: 'classic', speed: LEVEL_SPEEDS.normal, ...STANDARD_FIELD },
  pace: 'realtime',
  tune,
  describe,
  again: (options) => (options.mode === 'daily' ? { ...options, day: today() } : options),
  origin: (options) => (isTrial(options) ? 'practice' : undefined),
  headline: ({ state }) => endingInWords(state.ending ?? { kind: 'gaveUp' }),
  Setup,
  Board,
  summary: () => import('./Summary.svelte'),
} satisfies GameView<SnakeTypes>;
