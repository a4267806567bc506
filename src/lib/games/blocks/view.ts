import { TICKS_PER_SECOND } from '$lib/core/rules';
import { t } from '$lib/i18n';
import type { GameView, HelpSection } from '$lib/shell/contract/game';
import { rules, versions } from './rules';
import { isHigh } from './rules/field';
import { DIFFICULTIES, GOALS, MODES } from './rules/modes';
import type { BlocksTypes } from './rules/state';
import Board from './board/Board.svelte';
import PlayArea from './live/PlayArea.svelte';
import { COMMANDS } from './input/keymap';
import { keyNames } from './settings';
import Preferences from './setup/Preferences.svelte';
import { setup, type Choices } from './setup/form';
import { summary } from './result';
import { tune } from './audio/tune';

const URGENT_TICKS = 15 * TICKS_PER_SECOND;

function help(): HelpSection[] {
  const section = (topic: 'rules' | 'points' | 'touch' | 'gamepad'): HelpSection => ({
    title: t(`blocks.help.${topic}.title`),
    text: t(`blocks.help.${topic}.text`),
  });
  const keys = COMMANDS.filter((command) => keyNames(command).length > 0).map(
    (command): [string, string] => [keyNames(command).join(' / '), t(`blocks.commands.${command}`)],
  );
  return [
    section('rules'),
    section('points'),
    section('touch'),
    { title: t('blocks.help.keys.title'), keys },
    section('gamepad'),
  ];
}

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
  isUrgent: ({ options, field, ticks }) =>
    isHigh(field) || (GOALS[options.mode].ticks ?? Infinity) - ticks <= URGENT_TICKS,
  headway: ({ options, ticks, lines, score }) => ({
    ticks,
    done: GOALS[options.mode].lines ? lines : score,
  }),
  daily: (day) => ({ mode: 'daily', day }),
  headline: ({ state }) => t(`blocks.endings.${state.ending ?? 'gaveUp'}`),
  setup,
  Board,
  PlayArea,
  summary,
  Preferences,
  help,
};

export default view;
