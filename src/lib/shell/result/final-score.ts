import type { Table } from '$lib/core/rules';
import type { FinalScore } from '$lib/core/run';
import { figureOf } from '$lib/core/stars';
import { t } from '$lib/i18n';
import { formatNumber, formatTicks } from '$lib/i18n/format';

/** A score, or a time in ticks. */
export function figureText(by: Table['by'], figure: number): string {
  return by === 'time' ? formatTicks(Math.round(figure), true) : formatNumber(figure);
}

/** The figure to beat: a score, or the time of a race that was finished. */
export function finalScoreText(by: Table['by'], final: FinalScore): string {
  if (by === 'time' && final.result !== 'won') return t('run.unfinished');
  return figureText(by, figureOf(by, final));
}

/** A par's mark, which is a round figure. */
export function markText(by: Table['by'], mark: number): string {
  return by === 'time' ? formatTicks(mark) : formatNumber(mark);
}
