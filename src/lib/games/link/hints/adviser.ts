import { copyBoard, type Board, type Pair } from '../rules/board';
import type { Proof } from '../rules/deal';
import { after } from '../rules/moves';
import type { State } from '../rules/state';
import { positionKey, continueSearch, search, type Verdict } from './solve';

export type Advice = { kind: 'safe'; pair: Pair } | { kind: 'lost' | 'unknown' };

type Position = Pick<State, 'board' | 'proof'>;

/** `mayGoOn` is asked at each position of a search. */
export type Adviser = (position: Position, mayGoOn: () => boolean) => Advice;

/** How far one request for a hint searches. It is a count, so every device gives the same answer. */
export const HINT_POSITIONS = 10_000;
const SLICE_MS = 40;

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
 * Gives only moves on a proved way to an empty board. It remembers the last way that it found, so
 * a player who takes one hint is sure of the next, and asking again goes on with a search that was
 * stopped. Each stage needs an adviser of its own.
 */
export function createAdviser(): Adviser {
  let known = new Map<string, Pair>();
  let last:
    { key: string; searching: ReturnType<typeof search>; verdict: Verdict | null } | undefined;

  return ({ board, proof }, mayGoOn) => {
    const key = positionKey(board);
    const pair = proof.at(0) ?? known.get(key);
    if (pair) return { kind: 'safe', pair };

    if (last?.key !== key) last = { key, searching: search(copyBoard(board)), verdict: null };
    last.verdict ??= continueSearch(last.searching, mayGoOn);
    if (last.verdict?.kind !== 'won') return { kind: last.verdict?.kind ?? 'unknown' };
    known = movesAlong(board, last.verdict.proof);
    return { kind: 'safe', pair: last.verdict.proof[0] };
  };
}

/**
 * Asks for one hint, letting the page take input between slices of a long search. Null if the board
 * changed meanwhile, or the hint is no longer wanted.
 */
export async function consult(
  advise: Adviser,
  position: Position,
  isWanted: () => boolean,
): Promise<Advice | null> {
  const asked = positionKey(position.board);
  let left = HINT_POSITIONS;
  while (isWanted() && positionKey(position.board) === asked) {
    const deadline = performance.now() + SLICE_MS;
    let late = false;
    const advice = advise(position, () => {
      late = performance.now() > deadline;
      return !late && left-- > 0;
    });
    if (!late) return advice;
    await new Promise((resolve) => setTimeout(resolve));
  }
  return null;
}
