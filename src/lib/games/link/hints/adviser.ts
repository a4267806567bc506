import { copyBoard, type Board, type Pair } from '../rules/board';
import type { Proof } from '../rules/deal';
import { after } from '../rules/moves';
import type { State } from '../rules/state';
import { positionKey, pursue, search, type Verdict } from './solve';

export type Advice = { kind: 'safe'; pair: Pair } | { kind: 'lost' | 'unknown' };

export type Adviser = (state: Pick<State, 'board' | 'proof'>, mayGoOn?: () => boolean) => Advice;

/** Short enough that a hint feels instant, however slow the device. */
const SEARCH_MS = 65;

function untilDeadline(): () => boolean {
  const deadline = performance.now() + SEARCH_MS;
  return () => performance.now() < deadline;
}

/** The move to make at each position along a proof. */
function signposts(board: Board, proof: Proof): Map<string, Pair> {
  const posts = new Map<string, Pair>();
  for (const move of proof) {
    posts.set(positionKey(board), move);
    board = after(board, move);
  }
  return posts;
}

/**
 * Gives only moves on a proved way to an empty board. It remembers the last way that it found, so
 * a player who takes one hint is sure of the next, and asking again goes on with a search that ran
 * out of time. Each stage needs an adviser of its own.
 */
export function createAdviser(): Adviser {
  let known = new Map<string, Pair>();
  let last:
    { key: string; searching: ReturnType<typeof search>; verdict: Verdict | null } | undefined;

  return ({ board, proof }, mayGoOn = untilDeadline()) => {
    const key = positionKey(board);
    const pair = proof.at(0) ?? known.get(key);
    if (pair) return { kind: 'safe', pair };

    if (last?.key !== key) last = { key, searching: search(copyBoard(board)), verdict: null };
    last.verdict ??= pursue(last.searching, mayGoOn);
    if (last.verdict?.kind !== 'won') return { kind: last.verdict?.kind ?? 'unknown' };
    known = signposts(board, last.verdict.proof);
    return { kind: 'safe', pair: last.verdict.proof[0] };
  };
}
