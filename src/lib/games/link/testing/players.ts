import { nextInt, pick, type Random } from '$lib/core/random';
import { TICKS_PER_SECOND } from '$lib/core/rules';
import { rules } from '../rules';
import { copyBoard, countPairs, type Board, type Pair } from '../rules/board';
import { isMove, moves, removePair } from '../rules/moves';
import type { State } from '../rules/state';

/** Whether the moves are all legal, in turn, and leave the board empty. */
export function clears(board: Board, proof: Pair[]): boolean {
  const played = copyBoard(board);
  for (const move of proof) {
    if (!isMove(played, move)) return false;
    removePair(played, move);
  }
  return countPairs(played) === 0;
}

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
  if (state.phase === 'briefing') rules.act(state, { type: 'begin' });
  const { board } = state;
  while (state.phase === 'playing') {
    rules.advance(state, timeForPair(seconds, random));
    const [[a, b]] = moves(board, nextInt(random, board.slots.length));
    rules.act(state, { type: 'match', a, b });
  }
  return countPairs(board) === 0;
}
