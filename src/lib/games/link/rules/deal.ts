import { nextInt, pick, shuffle, type Random } from '$lib/core/random';
import {
  areTwins,
  copyBoard,
  countPairs,
  isTile,
  makeTile,
  occupiedCells,
  rowStep,
  type Board,
  type Cell,
  type Pair,
} from './board';
import { settle } from './gravity';
import { anyMove, hasMoves, moves, removePair } from './moves';

/** Moves that empty a board, in order. */
export type Proof = Pair[];

const OPENING_MOVES = 3;
/** How often a mere preference is tried for: a tiny board cannot meet them all. */
const PREFERENCE_TRIES = 12;
/** How often the occupied cells are tried before stones are taken to have cut them apart. */
const TRIES_IN_PLACE = 200;
const MAX_TRIES = 1000;

function swap({ cells }: Board, a: Cell, b: Cell): void {
  [cells[a], cells[b]] = [cells[b], cells[a]];
}

function touchesTwin(board: Board, cell: Cell): boolean {
  const steps = [-1, 1, -rowStep(board), rowStep(board)];
  return steps.some((step) => areTwins(board.cells[cell], board.cells[cell + step]));
}

/** Swaps two tiles, unless that would leave either beside its own kind. */
function swapApart(board: Board, a: Cell, b: Cell): boolean {
  swap(board, a, b);
  const apart = !touchesTwin(board, a) && !touchesTwin(board, b);
  if (!apart) swap(board, a, b);
  return apart;
}

function mix(board: Board, among: Cell[], random: Random): void {
  const contents = among.map((cell) => board.cells[cell]);
  shuffle(random, contents).forEach((content, index) => (board.cells[among[index]] = content));
}

function separateTwins(board: Board, occupied: Cell[], random: Random): void {
  for (const cell of occupied) {
    for (let tries = 0; tries < PREFERENCE_TRIES && touchesTwin(board, cell); tries++) {
      swapApart(board, cell, pick(random, occupied));
    }
  }
}

/**
 * Makes a move on the stuck board `played` by swapping two of its tiles, there and in `dealt`.
 * Earlier moves stay legal, because to them a surviving tile was only ever an obstacle.
 */
function repair(dealt: Board, played: Board, random: Random): Pair | undefined {
  const allAlike = { ...played, cells: played.cells.map((tile) => (isTile(tile) ? 1 : tile)) };
  const origin = (cell: Cell): Cell => dealt.cells.indexOf(played.cells[cell]);
  const occupied = occupiedCells(played);
  const candidates: [kept: Cell, replaced: Cell, twin: Cell][] = [];
  for (const [a, b] of moves(allAlike, nextInt(random, played.slots.length))) {
    for (const twin of occupied) {
      if (twin !== a && areTwins(played.cells[a], played.cells[twin]))
        candidates.push([a, b, twin]);
    }
    if (candidates.length > 4 * PREFERENCE_TRIES) break;
  }
  if (candidates.length === 0) return undefined;

  const apart = candidates.find(([, b, twin]) => swapApart(dealt, origin(b), origin(twin)));
  const [a, b, twin] = apart ?? candidates[0];
  if (!apart) swap(dealt, origin(b), origin(twin));
  swap(played, b, twin);
  return [a, b];
}

/** Plays random moves to the end, repairing `board` when stuck. Only stones can make it fail. */
function playAndRepair(board: Board, random: Random): Proof | null {
  const played = copyBoard(board);
  const proof: Proof = [];
  for (let left = countPairs(board); left > 0; left--) {
    const move = anyMove(played, random) ?? repair(board, played, random);
    if (!move) return null;
    removePair(played, move);
    proof.push(move);
  }
  return proof;
}

/** Rearranges the tiles so that the board can be won: in the same cells, if stones allow it. */
export function rearrange(board: Board, random: Random): Proof {
  const wanted = Math.min(OPENING_MOVES, countPairs(board));
  let best: { cells: Board['cells']; proof: Proof } | undefined;
  for (let tries = 0; tries < (best ? PREFERENCE_TRIES : MAX_TRIES); tries++) {
    if (tries >= TRIES_IN_PLACE) {
      mix(board, board.slots, random);
      settle(board);
    }
    const occupied = occupiedCells(board);
    mix(board, occupied, random);
    separateTwins(board, occupied, random);
    const proof = playAndRepair(board, random);
    if (!proof) continue;
    best = { cells: board.cells.slice(), proof };
    if (hasMoves(board, wanted)) break;
  }
  // On every shape most tries succeed, so hundreds of failures mean a shape that is drawn wrong.
  if (!best) throw new Error('The stones of this shape leave no way to empty it');
  board.cells = best.cells;
  return best.proof;
}

/** Fills every slot, sharing the pairs evenly among `kinds` kinds. */
export function deal(board: Board, kinds: number, random: Random): Proof {
  board.slots.forEach((cell, index) => (board.cells[cell] = makeTile((index >> 1) % kinds, index)));
  return rearrange(board, random);
}
