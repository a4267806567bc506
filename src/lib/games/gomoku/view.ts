import { TICKS_PER_SECOND } from '$lib/core/rules';
import { t } from '$lib/i18n';
import type { GameView, HelpSection } from '$lib/shell/contract/game';
import { actor, resigner, rules, versions, type GomokuTypes } from './rules';
import { LEVELS } from './rules/options';
import Board from './board/Board.svelte';
import PlayArea from './live/PlayArea.svelte';
import { headline } from './commentary';
import { namesFor, namesInPlay } from './names';
import Preferences from './Preferences.svelte';
import { choicesOf, optionsOf, USUAL, type Choices } from './setup/choices';
import { setup } from './setup/form';
import { actions, summary } from './result';
import { rematch } from './series';
import { tune } from './audio/tune';

function help(): HelpSection[] {
  return [
    { title: t('gomoku.help.play.title'), text: t('gomoku.help.play.text') },
    { title: t('gomoku.help.rules.title'), text: t('gomoku.help.rules.text') },
    { title: t('gomoku.help.club.title'), text: t('gomoku.help.club.text') },
    { title: t('gomoku.help.tips.title'), text: t('gomoku.help.tips.text') },
    {
      title: t('gomoku.help.keys.title'),
      keys: [
        ['← ↑ → ↓', t('gomoku.help.keys.move')],
        [`Enter / ${t('app.spaceKey')}`, t('gomoku.help.keys.place')],
        ['U', t('gomoku.help.keys.undo')],
        ['H', t('gomoku.help.keys.hint')],
        ['N', t('gomoku.help.keys.numbers')],
        ['← →', t('gomoku.help.keys.step')],
        ['↑ ↓', t('gomoku.help.keys.variation')],
      ],
    },
  ];
}

const view: GameView<GomokuTypes, Choices> = {
  rules,
  versions,
  defaults: optionsOf({ mode: 'computer', level: 'easy', ...USUAL }),
  pace: 'turns',
  wakeIn(state) {
    // Without a clock on show, nothing needs waking while a player thinks.
    if (!state.clock) return Infinity;
    return state.clock.left[actor(state)] % TICKS_PER_SECOND || TICKS_PER_SECOND;
  },
  tune,
  describe(table) {
    const level = LEVELS.find((known) => known === table.level);
    return level
      ? { mode: t('gomoku.againstComputer'), level: t(`gomoku.levels.${level}`) }
      : { mode: t('gomoku.twoPlayers'), level: '' };
  },
  again: (options) => optionsOf(choicesOf(options)),
  rematch,
  conceder: (play) => (play.state.computer ? null : namesInPlay(play)[resigner(play.state)]),
  names: namesFor,
  headline,
  setup,
  Board,
  PlayArea,
  summary,
  actions,
  Preferences,
  help,
};

export default view;
