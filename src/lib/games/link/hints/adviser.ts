import { copyBoard, positionKey, type Board, type Pair } from '../rules/board';
import type { Proof } from '../rules/deal';
import { CLEAR } from '../rules/goal';
import { after } from '../rules/moves';
import { continueSearch, search, type Verdict } from './solve';

export type Advice = { kind: 'safe'; pair: Pair } | { kind: 'lost' | 'unknown' };

/** How far one request for a hint searches. It is a count, so every device gives the same answer. */
export const HINT_POSITIONS = 10_000;

export type Adviser = (board: Board, positions?: number) => Advice;

/** Lets a search go on for this many positions. */
export function within(positions: number): () => boolean {
  return () => positions-- > 0;
}

/** The move to make at each position along a proof. */
function movesAlong(board: Board, proof: Proof): Map<string, Pair> {
  const moves = new Map<string, Pair>();
  for (const move of proof) {
    moves.set(positionKey(board), move);
    board = after(board, move);
  }
  return moves;
}

/**
 * Gives only moves on a proved way to the goal. It remembers the last way that it found, so
 * a player who takes one hint is sure of the next, and asking again goes on with a search that was
 * stopped. Each stage needs an adviser of its own.
 */
export function createAdviser(goal = CLEAR): Adviser {
  let known = new Map<string, Pair>();
  let last:
    { key: string; searching: ReturnType<typeof search>; verdict: Verdict | null } | undefined;

  return (board, positions = HINT_POSITIONS) => {
    const key = positionKey(board);
    const pair = known.get(key);
    if (pair) return { kind: 'safe', pair };

    if (last?.key !== key) last = { key, searching: search(copyBoard(board), goal), verdict: null };
    last.verdict ??= continueSearch(last.searching, within(positions));
    if (last.verdict?.kind !== 'won') return { kind: last.verdict?.kind ?? 'unknown' };
    known = movesAlong(board, last.verdict.proof);
    return { kind: 'safe', pair: last.verdict.proof[0] };
  };
}
