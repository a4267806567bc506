import type { Outcome, Table } from '$lib/core/rules';
import { figureOf, isFailure, MOST_STARS, parOf, reaches, starsOf } from '$lib/core/stars';
import { t } from '$lib/i18n';
import type { Game } from '../contract/game';
import { markText } from './final-score';

type Judge = Pick<Game, 'scale' | 'wins'>;

export function winText({ wins }: Judge, { mode }: Table): string {
  return t(wins?.[mode] ?? 'setup.win');
}

/** What one more star would have taken. Empty if there is none to be had. */
export function nextStarText(game: Judge, table: Table, outcome: Outcome): string {
  const { scale } = game;
  const [par, stars] = [parOf(scale, table), starsOf(scale, table, outcome)];
  if (!par || stars === null || stars === MOST_STARS) return '';
  if (isFailure(scale, table, outcome))
    return t('result.winForStar', { win: winText(game, table) });
  const mark = par[stars - (MOST_STARS - par.length)];
  if (reaches(table.by, figureOf(table.by, outcome), mark)) return t('result.unaidedForStar');
  return t('result.nextStar', { mark: markText(table.by, mark) });
}
