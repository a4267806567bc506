import { TICKS_PER_SECOND } from '$lib/core/rules';
import { t } from '$lib/i18n';
import type { GameView, HelpSection } from '$lib/shell/contract/game';
import { rules, sideOf, versions, type BlocksTypes } from './rules';
import { isHigh } from './rules/field';
import { goalOf, isRace, MARATHON_LINES } from './rules/modes';
import { linesDone } from './rules/variants';
import Board from './board/Boards.svelte';
import PlayArea from './live/PlayArea.svelte';
import { COMMANDS } from './input/keymap';
import { keyNames } from './settings';
import Preferences from './setup/Preferences.svelte';
import { setup, type Choices } from './setup/form';
import { headline, summary } from './result';
import { describe } from './table-names';
import ResultSplits from './training/ResultSplits.svelte';
import { tune } from './audio/tune';

const URGENT_TICKS = 15 * TICKS_PER_SECOND;

function help(): HelpSection[] {
  const section = (
    topic: 'rules' | 'points' | 'versus' | 'training' | 'touch' | 'gamepad',
  ): HelpSection => ({
    title: t(`blocks.help.${topic}.title`),
    text: t(`blocks.help.${topic}.text`),
  });
  const keys = COMMANDS.filter((command) => keyNames(command).length > 0).map(
    (command): [string, string] => [keyNames(command).join(' / '), t(`blocks.commands.${command}`)],
  );
  return [
    section('rules'),
    section('points'),
    section('versus'),
    section('training'),
    section('touch'),
    { title: t('blocks.help.keys.title'), keys },
    section('gamepad'),
  ];
}

const view: GameView<BlocksTypes, Choices> = {
  rules,
  versions,
  defaults: { mode: 'marathon', difficulty: 'easy', lines: MARATHON_LINES },
  pace: 'realtime',
  countIn: true,
  tune,
  describe,
  isUrgent(state) {
    const { options, field, ticks } = sideOf(state);
    return isHigh(field) || (goalOf(options).ticks ?? Infinity) - ticks <= URGENT_TICKS;
  },
  headway(state) {
    const own = sideOf(state);
    return { ticks: state.ticks, done: isRace(own.options) ? linesDone(own) : own.score };
  },
  daily: (day) => ({ mode: 'daily', day }),
  headline,
  setup,
  Board,
  PlayArea,
  summary,
  Details: ResultSplits,
  Preferences,
  help,
};

export default view;
