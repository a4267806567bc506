import type { Table } from '$lib/core/rules';
import type { FinalScore } from '$lib/core/run';
import { t } from '$lib/i18n';
import { formatNumber, formatTicks } from '$lib/i18n/format';

/** The figure to beat: a score, or the time of a race that was finished. */
export function finalScoreText(
  by: Table['by'],
  { result, score, ticks, penalty }: FinalScore,
): string {
  if (by !== 'time') return formatNumber(score);
  return result === 'won' ? formatTicks(ticks + penalty, true) : t('run.unfinished');
}
