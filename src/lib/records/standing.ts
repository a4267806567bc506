// Whether a run ranks, and where.
import { dailySeed, type Outcome, type Rules, type Table } from '$lib/core/rules';
import type { Origin, Run } from '$lib/core/run';
import { tookFreeAid } from '$lib/core/stars';

/** Beyond any score or time, and a power of two, so that dividing by it is exact. */
const FAR = 2 ** 40;

export function isRanked(origin: Origin): origin is 'fresh' | 'daily' {
  return origin === 'fresh' || origin === 'daily';
}

/**
 * A run's origin as far as the run itself shows it. Its own word is taken only where that costs it
 * its rank. Whether a daily was the first try depends on other runs: see `dailyOf`.
 */
export function trueOrigin(rules: Pick<Rules, 'table' | 'origin'>, run: Run): Origin {
  const byOptions = rules.origin?.(run.options);
  if (byOptions === 'practice') return byOptions;
  if (!isRanked(run.origin)) return run.origin;
  if (byOptions) return byOptions;
  const { day } = rules.table(run.options);
  if (day !== undefined) return run.seed === dailySeed(run.game, day) ? 'daily' : 'known';
  return run.rival ? 'known' : 'fresh';
}

/** Names one day's deal in one table. Of the runs that share it, only the earliest ranks. */
export function dailyOf(game: string, { mode, level, day }: Table): string {
  return [game, mode, level, day].join('/');
}

/**
 * Sorts a table, least first. A run that took a free aid follows every unaided run that earned
 * something, but still leads those that scored nothing, such as a lost game of Gomoku.
 */
export function standingOf(
  {
    origin,
    table,
    result,
    score,
    ticks,
    penalty,
    stats,
  }: Outcome & { origin: Origin; table: Table },
  freeAids: string[] = [],
): number | undefined {
  if (!isRanked(origin)) return undefined;
  const aided = tookFreeAid({ freeAids }, { stats });
  if (table.by === 'score' && score === 0) return aided ? 1 : 0;
  if (table.by === 'score') return aided ? -score / FAR : -score;
  if (table.by === 'time' && result === 'won') return ticks + penalty + (aided ? FAR : 0);
  return undefined;
}
