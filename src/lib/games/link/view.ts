import { TICKS_PER_SECOND, type Table } from '$lib/core/rules';
import { t } from '$lib/i18n';
import type { GameView, HelpSection } from '$lib/shell/contract/game';
import { tune } from './audio/tune';
import Board from './board/Board.svelte';
import { isTurned } from './board/fit';
import PlayArea from './live/PlayArea.svelte';
import { windowSize } from './live/window-fit';
import { actions, headline, summary } from './result';
import { rules, versions } from './rules';
import { GRAVITIES, turnGravity } from './rules/gravity';
import { LEVELS, MODES } from './rules/options';
import { penaltyOf } from './rules/penalty';
import { STREAK_TICKS, total } from './rules/score';
import { isTimed, isUrgent, type LinkTypes, type State } from './rules/state';
import { choicesOf, type Choices } from './setup/choices';
import { setup } from './setup/form';
import PictureChoice from './setup/PictureChoice.svelte';

function wakeIn({ phase, terms, timeLeft, ticks, streak }: State): number {
  if (phase !== 'playing') return Infinity;
  const toNextSecond = isTimed(terms)
    ? timeLeft % TICKS_PER_SECOND || TICKS_PER_SECOND
    : TICKS_PER_SECOND - (ticks % TICKS_PER_SECOND);
  return Math.min(toNextSecond, streak ? STREAK_TICKS + 1 - streak.age : Infinity);
}

/** A custom table's level holds its five choices, as in `10-8-10-60-down`. */
function describeCustom(level: string): string {
  const parts = level.split('-');
  const [width, height, kinds, seconds] = parts.map(Number);
  const gravity = GRAVITIES.find((name) => name === parts[4]);
  if (!gravity) return level;
  const shown = turnGravity(gravity, isTurned({ width, height }, windowSize()));
  return [
    `${width}×${height}`,
    t('link.kindCount', { count: kinds }),
    seconds > 0 ? t('link.secondCount', { count: seconds }) : t('link.noLimit'),
    ...(shown === 'none' ? [] : [t(`link.gravities.${shown}`)]),
  ].join(' · ');
}

function describe(table: Table): { mode: string; level: string } {
  const mode = MODES.find((name) => name === table.mode);
  const level = LEVELS.find((name) => name === table.level);
  return {
    mode: mode ? t(`link.modes.${mode}`) : table.mode,
    level: level ? t(`link.levels.${level}`) : describeCustom(table.level),
  };
}

function help(): HelpSection[] {
  return [
    { title: t('link.help.rules.title'), text: t('link.help.rules.text') },
    { title: t('link.help.score.title'), text: t('link.help.score.text') },
    { title: t('link.help.tips.title'), text: t('link.help.tips.text') },
    {
      title: t('link.help.keys.title'),
      keys: [
        ['← ↑ → ↓', t('link.help.keys.move')],
        ['Enter', t('link.help.keys.pick')],
        ['F', t('link.help.keys.light')],
        ['H', t('link.help.keys.hint')],
        ['S', t('link.help.keys.shuffle')],
        ['U', t('link.help.keys.undo')],
      ],
    },
  ];
}

const view: GameView<LinkTypes, Choices> = {
  rules,
  versions,
  defaults: { mode: 'timed', level: 'easy' },
  pace: 'turns',
  wakeIn,
  tune,
  describe,
  isUrgent,
  headway: (state) => ({
    ticks: state.ticks + penaltyOf(state),
    done: isTimed(state.terms) ? total(state.points) : state.stats.pairs,
  }),
  daily: (day, last) => ({ mode: 'daily', level: choicesOf(last).level, day }),
  headline,
  setup,
  Board,
  PlayArea,
  summary,
  actions,
  Preferences: PictureChoice,
  help,
};

export default view;
