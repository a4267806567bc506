// Runs in the page of link.bench.ts.
import { createRandom, nextInt } from '$lib/core/random';
import { act } from '$lib/games/link/rules/actions';
import { countPairs } from '$lib/games/link/rules/board';
import { anyMove } from '$lib/games/link/rules/moves';
import type { Options } from '$lib/games/link/rules/options';
import { start } from '$lib/games/link/rules/state';

function timed<Value>(work: () => Value) {
  const began = performance.now();
  const value = work();
  return { value, ms: performance.now() - began };
}

/** Deals a board and shuffles it: on even seeds while it is full, and else after some random moves. */
export function measure(options: Options, seed: number) {
  const { value: state, ms: deal } = timed(() => start(options, seed));
  const random = createRandom(seed);
  act(state, { type: 'begin' });
  for (let left = (seed % 2) * nextInt(random, countPairs(state.board)); left > 0; left--) {
    const [a, b] = anyMove(state.board, random) ?? [0, 0];
    act(state, { type: 'match', a, b });
  }
  state.random = random;
  const { value: shuffled, ms } = timed(() => act(state, { type: 'shuffle' }));
  return { deal, ...(shuffled.ok && { shuffle: ms }) };
}
