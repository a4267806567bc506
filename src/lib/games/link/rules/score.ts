import { TICKS_PER_SECOND } from '$lib/core/rules';

export const POINTS = { pair: 10, board: 100, second: 5, hint: 20, shuffle: 30 } as const;
/** What an aid adds to the time taken, where there is no time limit. */
export const PENALTY_SECONDS = { hint: 10, shuffle: 20 } as const;
export const CHAIN_TICKS = 3 * TICKS_PER_SECOND;
export const URGENT_SECONDS = 10;
const MAX_MULTIPLIER = 5;

/** The parts of a score. `streaks` is what multipliers added, and `aids` is for unused ones. */
export type Points = Record<'pairs' | 'streaks' | 'boards' | 'time' | 'aids', number>;

/** A chain has no limit, but what it multiplies a pair's points by does. */
export function multiplierOf(chain: number): number {
  return Math.min(MAX_MULTIPLIER, chain);
}

export function total({ pairs, streaks, boards, time, aids }: Points): number {
  return pairs + streaks + boards + time + aids;
}

/** Rounded up, as a countdown shows them. */
export function wholeSeconds(ticks: number): number {
  return Math.ceil(ticks / TICKS_PER_SECOND);
}
