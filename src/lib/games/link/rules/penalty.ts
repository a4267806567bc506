import { TICKS_PER_SECOND } from '$lib/core/rules';
import { PENALTY_SECONDS } from './score';
import type { State } from './state';

/** The ticks that aids have added to the time taken. Where scores rank, they cost points instead. */
export function penaltyOf({ terms, stats }: State): number {
  const seconds = stats.hints * PENALTY_SECONDS.hint + stats.shuffles * PENALTY_SECONDS.shuffle;
  return terms.rankedBy === 'score' ? 0 : seconds * TICKS_PER_SECOND;
}
