import type { Table } from '$lib/core/rules';
import { formatNumber, formatTicks } from '$lib/platform/format';
import type { Mark } from '$lib/records/record';
import { t } from './dialog-words';

/** The figure to beat: a score, or the time of a race that was finished. */
export function markText(by: Table['by'], { result, score, ticks, penalty }: Mark): string {
  if (by !== 'time') return formatNumber(score);
  return result === 'won' ? formatTicks(ticks + penalty, true) : t.unfinished;
}
