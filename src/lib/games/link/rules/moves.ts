import { nextInt, type Random } from '$lib/core/random';
import {
  areTwins,
  copyBoard,
  countPairs,
  EMPTY,
  isTile,
  kindOf,
  MAX_KINDS,
  type Board,
  type Pair,
} from './board';
import { settle } from './gravity';
import { answerMatch, dueWithin, isHeld, type Happening } from './mechanics';
import { connects } from './path';

/** Whether a tile has outstayed its deadline, after which there are no moves. */
export function isOverdue(board: Board): boolean {
  return dueWithin(board, 0) !== undefined;
}

export function isMove(board: Board, [a, b]: Pair): boolean {
  const free = !isHeld(board, a) && !isHeld(board, b) && !isOverdue(board);
  return free && a !== b && areTwins(board.cells[a], board.cells[b]) && connects(board, a, b);
}

/** Every legal move, found lazily by a scan that begins at slot number `start` and wraps round. */
export function* moves(board: Board, start = 0): Generator<Pair, void> {
  if (isOverdue(board)) return;
  const { cells, slots } = board;
  // The tiles scanned so far form one chain a kind. Cell 0 lies in the margin, so it ends a chain.
  const latest = new Array<number>(MAX_KINDS).fill(0);
  const before = new Array<number>(cells.length);
  for (let index = start; index < start + slots.length; index++) {
    const cell = slots[index < slots.length ? index : index - slots.length];
    if (!isTile(cells[cell]) || isHeld(board, cell)) continue;
    const kind = kindOf(cells[cell]);
    for (let twin = latest[kind]; twin !== 0; twin = before[twin]) {
      if (connects(board, twin, cell)) yield [twin, cell];
    }
    before[cell] = latest[kind];
    latest[kind] = cell;
  }
}

/** The first move found from a random starting point. */
export function anyMove(board: Board, random: Random): Pair | undefined {
  const [move] = moves(board, nextInt(random, board.slots.length));
  return move;
}

export function hasMoves(board: Board, wanted = 1): boolean {
  const search = moves(board);
  for (let found = 0; found < wanted; found++) if (search.next().done) return false;
  return true;
}

export function removePair(board: Board, pair: Pair): Happening[] {
  for (const cell of pair) board.cells[cell] = EMPTY;
  const happenings = answerMatch(board, pair);
  settle(board);
  return happenings;
}

export function after(board: Board, move: Pair): Board {
  const next = copyBoard(board);
  removePair(next, move);
  return next;
}

/** Whether the moves are all legal, in turn, and leave the board empty. */
export function clears(board: Board, proof: Pair[]): boolean {
  const played = copyBoard(board);
  for (const move of proof) {
    if (!isMove(played, move)) return false;
    removePair(played, move);
  }
  return countPairs(played) === 0;
}
