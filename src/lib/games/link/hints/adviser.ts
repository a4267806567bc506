import type { Pair } from '../rules/board';
import type { State } from '../rules/state';
import { after, positionKey, solve } from './solve';

export type Advice = { kind: 'safe'; pair: Pair } | { kind: 'lost' | 'unknown' };

export type Adviser = (state: Pick<State, 'board' | 'proof'>, mayGoOn?: () => boolean) => Advice;

/** Short enough that a hint feels instant, however slow the device. */
const SEARCH_MS = 60;

function untilDeadline(): () => boolean {
  const deadline = performance.now() + SEARCH_MS;
  return () => performance.now() < deadline;
}

/**
 * Gives only moves on a proved way to an empty board. It remembers each way that it finds, so a
 * player who takes one hint is sure of the next.
 */
export function createAdviser(): Adviser {
  let known = new Map<string, Pair>();
  // Each stage has new slots, and on them the same key would mean another position.
  let slots: State['board']['slots'] | undefined;

  return ({ board, proof }, mayGoOn = untilDeadline()) => {
    const pair = proof[0] ?? (slots === board.slots && known.get(positionKey(board)));
    if (pair) return { kind: 'safe', pair };

    const verdict = solve(board, mayGoOn);
    if (verdict.kind !== 'won') return verdict;
    known = new Map();
    slots = board.slots;
    let position = board;
    for (const move of verdict.proof) {
      known.set(positionKey(position), move);
      position = after(position, move);
    }
    return { kind: 'safe', pair: verdict.proof[0] };
  };
}
