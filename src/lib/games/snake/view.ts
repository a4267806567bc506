import type { GameView } from '$lib/shell/contract/game';
import { fieldOf, rules, versions, type SnakeTypes } from './rules';
import { LEVEL_SPEEDS, STANDARD_FIELD } from './rules/options';
import PlayArea from './live/PlayArea.svelte';
import { applesWanted, describe, help } from './words';
import Board from './board/Board.svelte';
import Preferences from './preferences/Preferences.svelte';
import { dailyOptions, type Choices } from './setup/choices';
import { setup } from './setup/form';
import { actions, headline, summary } from './result';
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
  isUrgent(state) {
    const { snakes, foodCells } = fieldOf(state);
    return snakes[0].length >= foodCells.length * CROWDED;
  },
  headway(state) {
    const field = fieldOf(state);
    return {
      ticks: state.ticks,
      done: applesWanted(field) === null ? field.score : field.snakes[0].eaten,
    };
  },
  daily: dailyOptions,
  headline,
  setup,
  Board,
  PlayArea,
  summary,
  actions,
  Preferences,
  help,
} satisfies GameView<SnakeTypes, Choices>;
