import type { Outcome, Table } from '$lib/core/rules';
import {
  figureOf,
  isFailure,
  MOST_STARS,
  parOf,
  reaches,
  starsOf,
  type Scale,
} from '$lib/core/stars';
import { t } from '$lib/i18n';
import { markText } from './final-score';

/** What one more star would have taken. Empty if there is none to be had. */
export function nextStarText(scale: Scale, table: Table, outcome: Outcome): string {
  const [par, stars] = [parOf(scale, table), starsOf(scale, table, outcome)];
  if (!par || stars === null || stars === MOST_STARS) return '';
  if (isFailure(scale, table, outcome)) return t('result.winForStar');
  const mark = par[stars - (MOST_STARS - par.length)];
  if (reaches(table.by, figureOf(table.by, outcome), mark)) return t('result.unaidedForStar');
  return t('result.nextStar', { mark: markText(table.by, mark) });
}
