import { nextInt, pick, type Random } from '$lib/core/random';
import { TICKS_PER_SECOND } from '$lib/core/rules';
import { planPair } from '../bot/player';
import { act } from '../rules/actions';
import { countPairs, type Board } from '../rules/board';
import { advance } from '../rules/clock';
import { moves, removePair } from '../rules/moves';
import type { State } from '../rules/state';

/** Makes up to `count` random moves in place. */
export function wander(board: Board, random: Random, count: number): void {
  for (let made = 0; made < count; made++) {
    const choices = [...moves(board)];
    if (choices.length === 0) return;
    removePair(board, pick(random, choices));
  }
}

/** Like a person's: a quarter goes on the two taps, and the search is now short, now very long. */
function timeForPair(seconds: number, random: Random): number {
  const search = -Math.log((nextInt(random, 1e6) + 1) / 1e6);
  return Math.round(seconds * TICKS_PER_SECOND * (0.25 + 0.75 * search));
}

/** Plays one board without aids, at an average of `seconds` a pair. Says whether it was cleared. */
export function playAtPace(state: State, seconds: number, random: Random): boolean {
  act(state, { type: 'begin' });
  const { board } = state;
  while (state.phase === 'playing') {
    advance(state, timeForPair(seconds, random));
    const [[a, b]] = moves(board, nextInt(random, board.slots.length));
    act(state, { type: 'match', a, b });
  }
  return countPairs(board) === 0;
}

/** Plays one board without aids, looking for each pair as a person would. */
export function playBySight(state: State, pace: number, random: Random): void {
  act(state, { type: 'begin' });
  while (state.phase === 'playing') {
    const { pair, ticks } = planPair(state.board, pace, random);
    advance(state, ticks);
    act(state, { type: 'match', a: pair[0], b: pair[1] });
  }
}
