import { createRandom, nextInt } from '$lib/core/random';
import {
  copyBoard,
  countPairs,
  isTile,
  kindOf,
  MAX_KINDS,
  type Board,
  type Cell,
  type Pair,
} from '../rules/board';
import type { Proof } from '../rules/deal';
import { moves, removePair } from '../rules/moves';
import { connects } from '../rules/path';

/** `lost` is proved as surely as `won` is; `unknown` means that the search was stopped first. */
export type Verdict = { kind: 'won'; proof: Proof } | { kind: 'lost' | 'unknown' };

/** The same for boards that show the same pictures in the same cells, and for no others. */
export function positionKey({ cells, slots }: Board): string {
  return String.fromCharCode(...slots.map((at) => (isTile(cells[at]) ? kindOf(cells[at]) + 1 : 0)));
}

export function after(board: Board, move: Pair): Board {
  const next = copyBoard(board);
  removePair(next, move);
  return next;
}

/**
 * Without gravity, taking tiles away never closes a path. So a move can do no harm if it takes the
 * last of its kind, or leaves just two more that can go straight after it.
 */
function harmlessMove(board: Board): Pair | undefined {
  if (board.lanes.length > 0) return undefined;
  const kinds = Array.from({ length: MAX_KINDS }, (): Cell[] => []);
  for (const cell of board.slots) {
    if (isTile(board.cells[cell])) kinds[kindOf(board.cells[cell])].push(cell);
  }
  for (const cells of kinds.filter(({ length }) => length <= 4)) {
    for (const a of cells) {
      for (const b of cells) {
        if (a >= b || !connects(board, a, b)) continue;
        const [c, d] = cells.filter((cell) => cell !== a && cell !== b);
        if (cells.length === 2 || connects(after(board, [a, b]), c, d)) return [a, b];
      }
    }
  }
  return undefined;
}

/**
 * Searches depth first for a way to empty the board, asking `mayGoOn` at each position. One bad
 * early move can bury such a search, so it starts over ever more patiently in a new order, and
 * keeps what it has proved lost.
 */
export function solve(board: Board, mayGoOn: () => boolean): Verdict {
  const random = createRandom(0);
  const lost = new Set<string>();
  let steps = 0;
  let stopped = false;

  function search(position: Board, pairs: number): Verdict {
    if (pairs === 0) return { kind: 'won', proof: [] };
    const key = positionKey(position);
    if (lost.has(key)) return { kind: 'lost' };
    stopped = !mayGoOn();
    if (stopped || steps-- === 0) return { kind: 'unknown' };

    const harmless = harmlessMove(position);
    const choices = harmless ? [harmless] : moves(position, nextInt(random, board.slots.length));
    for (const move of choices) {
      const verdict = search(after(position, move), pairs - 1);
      if (verdict.kind === 'won') verdict.proof.unshift(move);
      if (verdict.kind !== 'lost') return verdict;
    }
    lost.add(key);
    return { kind: 'lost' };
  }

  const pairs = countPairs(board);
  for (let patience = pairs + 20; ; patience += 10) {
    steps = patience;
    const verdict = search(board, pairs);
    if (verdict.kind !== 'unknown' || stopped) return verdict;
  }
}
