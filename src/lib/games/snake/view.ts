import type { GameView } from '$lib/shell/contract/game';
import { rules, versions } from './rules';
import { scoreOf } from './rules/move';
import { LEVEL_SPEEDS, STANDARD_FIELD } from './rules/options';
import type { SnakeTypes } from './rules/state';
import PlayArea from './live/PlayArea.svelte';
import { describe, endingInWords, help } from './words';
import Board from './board/Board.svelte';
import Preferences from './preferences/Preferences.svelte';
import type { Choices } from './setup/choices';
import { setup } from './setup/form';
import { actions, summary } from './result';
import { tune } from './audio/tune';

/** The share of the floor that the snake covers when room starts to run short. */
const CROWDED = 0.25;

export default {
  rules,
  versions,
  defaults: { mode: 'classic', speed: LEVEL_SPEEDS.normal, ...STANDARD_FIELD },
  pace: 'realtime',
  tune,
  describe,
  isUrgent: ({ snake, foodCells }) => snake.length >= foodCells.length * CROWDED,
  headway: (state) => ({
    ticks: state.ticks,
    done: state.quota === null ? scoreOf(state) : state.eaten,
  }),
  daily: (day) => ({ mode: 'daily', day }),
  headline: ({ state }) => endingInWords(state.ending ?? { kind: 'gaveUp' }),
  setup,
  Board,
  PlayArea,
  summary,
  actions,
  Preferences,
  help,
} satisfies GameView<SnakeTypes, Choices>;
