import type { GameView } from '$lib/shell/contract/game';
import { today } from '$lib/platform/today';
import { rules, versions } from '../rules';
import { LEVEL_SPEEDS, STANDARD_FIELD } from '../rules/options';
import type { SnakeTypes } from '../rules/state';
import PlayArea from './PlayArea.svelte';
import { describe, endingInWords } from './names';
import { help } from './help';
import Preferences from './Preferences.svelte';
import { choicesOf, deal, type Choices } from './form';
import Setup from './Setup.svelte';
import Summary from './Summary.svelte';
import { tune } from './tune';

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
  PlayArea,
  Summary,
  Preferences,
  help,
} satisfies GameView<SnakeTypes, Choices>;
