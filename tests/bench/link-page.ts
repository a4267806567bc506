// Runs in the page of link.bench.ts.
import { createRandom } from '$lib/core/random';
import { consult, createAdviser } from '$lib/games/link/hints/adviser';
import { rules } from '$lib/games/link/rules';
import { hasMoves } from '$lib/games/link/rules/moves';
import type { Options } from '$lib/games/link/rules/options';
import { wander } from '../../src/lib/games/link/testing/players';

function timed<Value>(work: () => Value) {
  const start = performance.now();
  const value = work();
  return { value, ms: performance.now() - start };
}

/** Deals a board, shuffles it while it is full, and asks for a hint after some random moves. */
export async function measure(options: Options, seed: number) {
  const { value: state, ms: deal } = timed(() => rules.start(options, seed));
  rules.act(state, { type: 'begin' });
  const shuffle = timed(() => rules.act(state, { type: 'shuffle' })).ms;
  wander(state.board, createRandom(seed), [5, 10, 20][seed % 3]);
  // In play a dead end is rescued before anyone can ask for a hint.
  if (!hasMoves(state.board)) return { deal, shuffle };
  const asked = performance.now();
  const advice = await consult(createAdviser(), { board: state.board, proof: [] }, () => true);
  return { deal, shuffle, hint: performance.now() - asked, advice: advice?.kind };
}
