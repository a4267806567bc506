import { TICKS_PER_SECOND } from '$lib/core/rules';
import { chainNeeded } from './goal';
import { CHAIN_TICKS } from './score';
import { isClockRunning, isTimed, type Event, type State } from './state';

export function ticksUntilChainEnds({ chain }: State): number {
  return chain ? CHAIN_TICKS + 1 - chain.age : Infinity;
}

export function advance(state: State, ticks: number): Event[] {
  if (!isClockRunning(state)) return [];
  const { terms, board, chain, longestChain } = state;
  const timed = isTimed(terms);
  const chainEnds = ticksUntilChainEnds(state);
  const lastChance = chainNeeded(terms.goal, board, longestChain) > 0;
  const passed = Math.min(ticks, timed ? state.timeLeft : ticks, lastChance ? chainEnds : ticks);
  state.ticks += passed;
  if (timed) state.timeLeft -= passed;
  if (passed >= chainEnds) state.chain = null;
  else if (chain) chain.age += passed;

  if (timed && state.timeLeft === 0) return [{ type: (state.phase = 'timeUp') }];
  return lastChance && !state.chain ? [{ type: (state.phase = 'chainMissed') }] : [];
}

/** The ticks until the seconds on show change, or the chain ends. */
export function nextChange(state: State): number {
  if (!isClockRunning(state)) return Infinity;
  const toNextSecond = isTimed(state.terms)
    ? state.timeLeft % TICKS_PER_SECOND || TICKS_PER_SECOND
    : TICKS_PER_SECOND - (state.ticks % TICKS_PER_SECOND);
  return Math.min(toNextSecond, ticksUntilChainEnds(state));
}
