import { resolve } from '$app/paths';
import type { ResolvedPathname } from '$app/types';
import { TICKS_PER_SECOND } from '$lib/core/rules';
import { t } from '$lib/i18n';
import { formatNumber, formatTicks } from '$lib/i18n/format';
import type { Action, Start, Summary } from '$lib/shell/contract/game';
import type { Play } from '$lib/shell/contract/play';
import { matchHeadline } from '$lib/shell/match/headline';
import { FORWARD, MAP } from '$lib/ui/icons';
import { duellists } from './duel/names';
import { JOURNEY, stopOf } from './levels';
import { isDuel, type LinkTypes } from './rules';
import { PENALTY_SECONDS, total } from './rules/score';
import type { State } from './rules/state';

type Figure = Summary['figures'][number];

const PARTS = ['pairs', 'streaks', 'boards', 'time', 'aids'] as const;

function winHeadline({ options }: State): string {
  if (options.mode !== 'journey')
    return t(options.mode === 'stages' ? 'link.campaignWon' : 'link.won');
  const { number, chapter } = stopOf(options.level);
  const next = JOURNEY.at(number);
  if (!next) return t('link.journey.finished');
  return next.chapter === chapter
    ? t('link.journey.won', { number })
    : t('link.journey.chapterWon', { chapter: t(`link.chapters.${chapter}`) });
}

export function headline(play: Play<LinkTypes>): string {
  const { state, run, outcome } = play;
  if (isDuel(state))
    return outcome ? matchHeadline(outcome, duellists({ ...run, options: state.options })) : '';
  const { phase } = state;
  if (phase === 'won') return winHeadline(state);
  return t(`link.${phase === 'briefing' || phase === 'playing' ? 'gaveUp' : phase}`);
}

function penalty(aid: 'hint' | 'shuffle', count: number): Figure {
  const value = count * PENALTY_SECONDS[aid] * TICKS_PER_SECOND;
  return { label: `${t(`link.${aid}`)} × ${count}`, value, text: `+${formatTicks(value)}` };
}

/** The parts of the time in a race that was won, and of the score in any other run. */
function parts({ options, points, stats, terms, ticks, phase }: State): Figure[] {
  if (terms.rankedBy === 'time' && phase === 'won') {
    const score = { label: t('link.score'), value: total(points) };
    if (stats.hints + stats.shuffles === 0) return [score];
    return [
      { label: t('link.summary.played'), value: ticks, text: formatTicks(ticks, true) },
      penalty('hint', stats.hints),
      penalty('shuffle', stats.shuffles),
      score,
    ];
  }
  const label = (part: (typeof PARTS)[number]): string =>
    part === 'boards' && options.mode === 'stages'
      ? t('link.summary.stages')
      : t(`link.summary.parts.${part}`);
  return PARTS.map((part) => ({
    label: label(part),
    value: points[part],
    text: `+${formatNumber(points[part])}`,
  }));
}

export function summary({ state }: Play<LinkTypes>): Summary {
  const label = t('link.longestChain');
  if (!isDuel(state)) return { figures: [...parts(state), { label, value: state.longestChain }] };
  const chains = state.longestChains;
  return { figures: [{ label, value: Math.max(...chains), text: chains.join('–') }] };
}

export function mapAction(): Action & { href: ResolvedPathname } {
  return { label: t('link.journey.map'), icon: MAP, href: resolve('/link/journey/') };
}

function journeyActions(id: string, won: boolean, start: Start<LinkTypes>): Action[] {
  const map = mapAction();
  const next = won ? JOURNEY.at(stopOf(id).number) : undefined;
  if (!next) return [map];
  const run = (): unknown => start({ options: { mode: 'journey', level: next.id } });
  return [{ label: t('link.journey.next'), icon: FORWARD, leads: true, run }, map];
}

export function actions({ state }: Play<LinkTypes>, start: Start<LinkTypes>): Action[] {
  if (isDuel(state)) return [];
  const { options, phase, stage } = state;
  if (options.mode === 'journey') return journeyActions(options.level, phase === 'won', start);
  if (options.mode !== 'stages' || phase === 'won' || stage === 1) return [];
  const run = (): unknown => start({ options: { ...options, stage } });
  return [{ label: t('link.summary.retry', { stage }), icon: FORWARD, leads: true, run }];
}
