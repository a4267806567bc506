import type { Table } from '$lib/core/rules';
import { t } from '$lib/i18n';
import type { GameView, Headway, HelpSection } from '$lib/shell/contract/game';
import { CHAPTER_TUNES, tune } from './audio/tune';
import Board from './board/Boards.svelte';
import { stopTitle } from './journey/words';
import { findStop, JOURNEY, stopOf } from './levels';
import PlayArea from './live/PlayArea.svelte';
import { actions, headline, mapAction, summary } from './result';
import { isDuel, rules, versions, type LinkTypes } from './rules';
import { nextChange } from './rules/clock';
import { nextDuelChange, roundsWon } from './rules/duel';
import { GRAVITIES } from './rules/gravity';
import { SPECIAL_NAMES } from './rules/mechanics';
import { LEVELS, MODES } from './rules/options';
import { penaltyOf } from './rules/penalty';
import { total } from './rules/score';
import { isUrgent } from './rules/state';
import { choicesOf, dailyOptions, type Choices } from './setup/choices';
import { levelName, setup } from './setup/form';
import PictureChoice from './setup/PictureChoice.svelte';

function headway(state: LinkTypes['state']): Headway {
  if (isDuel(state)) return { ticks: state.ticks, done: roundsWon(state, 0) };
  const done = state.terms.rankedBy === 'score' ? total(state.points) : state.stats.pairs;
  return { ticks: state.ticks + penaltyOf(state), done };
}

/** A custom table's level holds its five choices, as in `10-8-10-60-down`. */
function describeCustom(level: string): string {
  const parts = level.split('-');
  const [width, height, kinds, seconds] = parts.map(Number);
  const gravity = GRAVITIES.find((name) => name === parts[4]);
  if (!gravity) return level;
  return [
    `${width}×${height}`,
    t('link.kindCount', { count: kinds }),
    seconds > 0 ? t('link.secondCount', { count: seconds }) : t('link.noLimit'),
    ...(gravity === 'none' ? [] : [t(`link.gravities.${gravity}`)]),
  ].join(' · ');
}

function describeLevel({ mode, level }: Table): string {
  if (mode === 'friend') return '';
  const stop = mode === 'journey' ? findStop(level) : undefined;
  if (stop) return stopTitle(stop);
  const difficulty = LEVELS.find((name) => name === level);
  return difficulty ? levelName(mode, difficulty) : describeCustom(level);
}

function describe(table: Table): { mode: string; level: string } {
  const mode = MODES.find((name) => name === table.mode);
  return { mode: mode ? t(`link.modes.${mode}`) : table.mode, level: describeLevel(table) };
}

function help(): HelpSection[] {
  return [
    { title: t('link.help.rules.title'), text: t('link.help.rules.text') },
    { title: t('link.modes.journey'), text: t('link.help.journey') },
    {
      title: t('link.help.specials'),
      text: SPECIAL_NAMES.map((name) => t(`link.specials.${name}.lesson`)).join('\n'),
    },
    { title: t('link.modes.duel'), text: t('link.help.duel') },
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
  defaults: { mode: 'journey', level: JOURNEY[0].id },
  pace: 'turns',
  wakeIn: (state) => (isDuel(state) ? nextDuelChange(state) : nextChange(state)),
  tune,
  tuneFor: (options) =>
    options.mode === 'journey' ? CHAPTER_TUNES[stopOf(options.level).chapter] : undefined,
  describe,
  isUrgent: (state) => !isDuel(state) && isUrgent(state),
  headway,
  daily: (day, last) => dailyOptions(day, choicesOf(last).level),
  headline,
  setup,
  Board,
  PlayArea,
  summary,
  actions,
  pickedOn: ({ mode }) => (mode === 'journey' ? mapAction() : undefined),
  Preferences: PictureChoice,
  help,
};

export default view;
