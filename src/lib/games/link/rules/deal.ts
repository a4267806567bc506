import { nextInt, pick, shuffle, type Random } from '$lib/core/random';
import {
  areTwins,
  copyBoard,
  countPairs,
  isTile,
  kindOf,
  makeTile,
  occupiedCells,
  rowStep,
  type Board,
  type Cell,
  type Pair,
} from './board';
import { allAlike, findClearing } from './clearing';
import { settle } from './gravity';
import { anyMove, hasMoves, moves, removePair } from './moves';

/** Moves that empty a board, in order. */
export type Proof = Pair[];

const OPENING_MOVES = 3;
/** How often a mere preference is tried for: a tiny board cannot meet them all. */
const PREFERENCE_TRIES = 12;
const MAX_TRIES = 200;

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
  const origin = (cell: Cell): Cell => dealt.cells.indexOf(played.cells[cell]);
  const occupied = occupiedCells(played);
  const candidates: [kept: Cell, replaced: Cell, twin: Cell][] = [];
  for (const [a, b] of moves(allAlike(played), nextInt(random, played.slots.length))) {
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

/** Gives each move of `order` a pair of the board's own tiles. */
function layAlong(board: Board, order: Proof, random: Random): void {
  const tiles = occupiedCells(board).map((cell) => board.cells[cell]);
  tiles.sort((a, b) => kindOf(a) - kindOf(b) || a - b);
  const pairs = shuffle(
    random,
    order.map((_, index) => tiles.slice(2 * index, 2 * index + 2)),
  );
  // Each cell holds its own number here, which tells where a tile that has slid began.
  const origins = {
    ...board,
    cells: board.cells.map((tile, cell) => (isTile(tile) ? cell : tile)),
  };
  order.forEach((move, index) => {
    move.forEach((cell, end) => (board.cells[origins.cells[cell]] = pairs[index][end]));
    removePair(origins, move);
  });
}

/** Mixes the tiles within their cells. Null if stones defeat every try. */
function mixInPlace(board: Board, random: Random): Proof | null {
  const occupied = occupiedCells(board);
  let best: { cells: Board['cells']; proof: Proof } | undefined;
  for (let tries = 0; tries < PREFERENCE_TRIES; tries++) {
    mix(board, occupied, random);
    separateTwins(board, occupied, random);
    const proof = playAndRepair(board, random);
    if (!proof) continue;
    best = { cells: board.cells.slice(), proof };
    if (hasMoves(board, Math.min(OPENING_MOVES, proof.length))) break;
  }
  if (!best) return null;
  board.cells = best.cells;
  return best.proof;
}

/** Rearranges the tiles so that the board can be won: in the same cells, if stones allow it. */
export function rearrange(board: Board, random: Random): Proof {
  for (let tries = 0; tries < MAX_TRIES; tries++) {
    const proof = mixInPlace(board, random);
    if (proof) return proof;
    const order = findClearing(board);
    if (order) {
      layAlong(board, order, random);
      return order;
    }
    mix(board, board.slots, random);
    settle(board);
  }
  // On every shape most tries succeed, so this many failures mean a shape that is drawn wrong.
  throw new Error('The stones of this shape leave no way to empty it');
}

/** Fills every slot, sharing the pairs evenly among `kinds` kinds. */
export function deal(board: Board, kinds: number, random: Random): Proof {
  board.slots.forEach((cell, index) => (board.cells[cell] = makeTile((index >> 1) % kinds, index)));
  return rearrange(board, random);
}
