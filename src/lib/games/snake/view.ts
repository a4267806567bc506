import type { GameView } from '$lib/shell/contract/game';
import { today } from '$lib/platform/today';
import { rules, versions } from './rules';
import { LEVEL_SPEEDS, STANDARD_FIELD } from './rules/options';
import type { SnakeTypes } from './rules/state';
import PlayArea from './live/PlayArea.svelte';
import { describe, endingInWords, help } from './words';
import Board from './board/Board.svelte';
import Preferences from './preferences/Preferences.svelte';
import { choicesOf, deal, type Choices } from './setup/choices';
import Setup from './setup/Setup.svelte';
import Summary from './result/Summary.svelte';
import { tune } from './audio/tune';

export default {
  rules,
  versions,
  defaults: { mode: 'classic', speed: LEVEL_SPEEDS.normal, ...STANDARD_FIELD },
  pace: 'realtime',
  tune,
  describe,
  again: (options) => (options.mode === 'daily' ? { ...options, day: today() } : options),
  headline: ({ state }) => endingInWords(state.ending ?? { kind: 'gaveUp' }),
  setup: { choicesOf, deal, Fields: Setup },
  Board,
  PlayArea,
  Summary,
  Preferences,
  help,
} satisfies GameView<SnakeTypes, Choices>;
