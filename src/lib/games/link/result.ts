import { TICKS_PER_SECOND } from '$lib/core/rules';
import { t } from '$lib/i18n';
import { formatNumber, formatTicks } from '$lib/i18n/format';
import type { Action, Start, Summary } from '$lib/shell/contract/game';
import type { Play } from '$lib/shell/contract/play';
import { FORWARD } from '$lib/ui/icons';
import { PENALTY_SECONDS, total } from './rules/score';
import { isTimed, type LinkTypes } from './rules/state';

const PARTS = ['pairs', 'streaks', 'boards', 'time', 'aids'] as const;

export function headline({ state: { phase, options } }: Play<LinkTypes>): string {
  if (phase === 'won') return options.mode === 'stages' ? t('link.campaignWon') : t('link.won');
  return phase === 'timeUp' ? t('link.timeUp') : t('link.gaveUp');
}

function penalty(aid: 'hint' | 'shuffle', count: number): Summary['figures'][number] {
  const value = count * PENALTY_SECONDS[aid] * TICKS_PER_SECOND;
  return { label: `${t(`link.${aid}`)} × ${count}`, value, text: `+${formatTicks(value)}` };
}

/** The parts of the time in a race that was won, and of the score in any other run. */
export function summary({ state }: Play<LinkTypes>): Summary {
  const { options, points, stats, terms, ticks, phase } = state;
  if (!isTimed(terms) && phase === 'won') {
    return {
      figures: [
        { label: t('link.summary.played'), value: ticks, text: formatTicks(ticks, true) },
        penalty('hint', stats.hints),
        penalty('shuffle', stats.shuffles),
        { label: t('link.score'), value: total(points) },
      ],
    };
  }
  const label = (part: (typeof PARTS)[number]): string =>
    part === 'boards' && options.mode === 'stages'
      ? t('link.summary.stages')
      : t(`link.summary.parts.${part}`);
  return {
    figures: PARTS.map((part) => ({
      label: label(part),
      value: points[part],
      text: `+${formatNumber(points[part])}`,
    })),
  };
}

export function actions({ state }: Play<LinkTypes>, start: Start<LinkTypes>): Action[] {
  const { options, phase, stage } = state;
  if (options.mode !== 'stages' || phase === 'won' || stage === 1) return [];
  const run = (): unknown => start({ options: { ...options, stage } });
  return [{ label: t('link.summary.retry', { stage }), icon: FORWARD, leads: true, run }];
}
