import type { Outcome } from '$lib/core/rules';
import { figureOf } from '$lib/core/stars';
import { t } from '$lib/i18n';
import { hasEarned } from '$lib/records/queries/rankings';
import type { RunRecord } from '$lib/records/record';
import { isRanked } from '$lib/records/standing';
import { figureText } from './final-score';

/** Where a stored record stands, or why it has no place. */
export function placeText(record: RunRecord, rank: number | null, isBest: boolean): string {
  const { origin, standing } = record;
  if (!isRanked(origin)) return t(`result.unranked.${origin}`);
  if (standing === undefined || rank === null || !hasEarned(record)) return t('run.recorded');
  return isBest ? t('run.newBest') : t('run.rank', { rank });
}

/** How a record compares with the best before it. */
export function gapText(record: RunRecord, best: Outcome): string {
  const { by } = record.table;
  const gain = (figureOf(by, record) - figureOf(by, best)) * (by === 'time' ? -1 : 1);
  if (gain === 0) return t('result.equalsBest');
  const gap = figureText(by, Math.abs(gain));
  if (gain < 0) return t('result.offBest', { gap });
  return t(by === 'time' ? 'result.faster' : 'result.onBest', { gap });
}
