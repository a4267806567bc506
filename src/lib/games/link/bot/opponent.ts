import { createRandom, seedFromText, type Seed } from '$lib/core/random';
import type { Duel } from '../rules/duel';
import { PACES, planPair, type Plan } from './player';

/** The bot's side of a duel. */
export const BOT = 1;

/**
 * The bot's next pair, and the ticks from now until it is made; null where no bot has a move. The
 * position seeds the plan, so a pause or a reload does not make the bot start looking anew.
 */
export function opponentPlan({ options, phase, sides, winners }: Duel, seed: Seed): Plan | null {
  if (options.mode !== 'duel' || phase !== 'playing') return null;
  const { state, lastPairAt } = sides[BOT];
  const random = createRandom(seedFromText(`${seed} ${winners.length} ${state.stats.pairs}`));
  const { pair, ticks } = planPair(state.board, PACES[options.level], random);
  return { pair, ticks: Math.max(0, lastPairAt + ticks - state.ticks) };
}
