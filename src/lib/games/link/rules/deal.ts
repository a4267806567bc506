import { nextInt, pick, shuffle, type Random } from '$lib/core/random';
import {
  areTwins,
  copyBoard,
  countPairs,
  isTile,
  kindOf,
  makeTile,
  moveTiles,
  neighbours,
  occupiedCells,
  type Board,
  type Cell,
  type Pair,
} from './board';
import { allAlike, findClearing } from './clearing';
import { settle } from './gravity';
import { dueWithin, giveWay } from './mechanics';
import { anyMove, clears, hasMoves, moves, removePair } from './moves';

/** Moves that empty a board, in order. */
export type Proof = Pair[];

const OPENING_MOVES = 3;
/** How often a mere preference is tried for: a tiny board cannot meet them all. */
const PREFERENCE_TRIES = 12;
const MAX_TRIES = 200;
/** A proof turns to a tile with a deadline this many moves ahead of it. */
const NOTICE = 4;

function swap({ cells }: Board, a: Cell, b: Cell): void {
  [cells[a], cells[b]] = [cells[b], cells[a]];
}

function touchesTwin(board: Board, cell: Cell): boolean {
  return neighbours(board, cell).some((at) => areTwins(board.cells[cell], board.cells[at]));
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
 * Earlier moves stay legal, because to them a surviving tile was only ever an obstacle. With `due`,
 * the move takes that cell.
 */
function repair(dealt: Board, played: Board, random: Random, due?: Cell): Pair | undefined {
  const origin = (cell: Cell): Cell => dealt.cells.indexOf(played.cells[cell]);
  const occupied = occupiedCells(played);
  const candidates: [kept: Cell, replaced: Cell, twin: Cell][] = [];
  for (const [a, b] of moves(allAlike(played), nextInt(random, played.slots.length))) {
    if (due !== undefined && a !== due && b !== due) continue;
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

/** A move that takes a tile whose deadline is near, by a repair if need be. */
function meetDeadline(dealt: Board, played: Board, random: Random): Pair | undefined {
  const due = dueWithin(played, NOTICE);
  if (due === undefined) return undefined;
  return (
    [...moves(played)].find((move) => move.includes(due)) ?? repair(dealt, played, random, due)
  );
}

/** Plays random moves to the end, repairing `board` when stuck. Stones and specials can make it fail. */
function playAndRepair(board: Board, random: Random): Proof | null {
  const played = copyBoard(board);
  const proof: Proof = [];
  while (countPairs(played) > 0) {
    const move =
      meetDeadline(board, played, random) ??
      anyMove(played, random) ??
      repair(board, played, random);
    if (!move) return null;
    removePair(played, move);
    proof.push(move);
  }
  // A special may look at the pictures of tiles that stay, and then a repair can spoil an earlier move.
  return board.specials.size === 0 || clears(board, proof) ? proof : null;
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
    ...copyBoard(board),
    cells: board.cells.map((tile, cell) => (isTile(tile) ? cell : tile)),
  };
  order.forEach((move, index) => {
    move.forEach((cell, end) => (board.cells[origins.cells[cell]] = pairs[index][end]));
    removePair(origins, move);
  });
}

/** Mixes the tiles within their cells. Null if every try fails. */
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

/**
 * Rearranges the tiles so that the board can be won: under the same specials and in the same cells,
 * where those allow it.
 */
export function rearrange(board: Board, random: Random): Proof {
  for (let tries = 0; tries < MAX_TRIES; tries++) {
    const proof = mixInPlace(board, random);
    if (proof) return proof;
    if (giveWay(board)) continue;
    const order = findClearing(board);
    if (order) {
      layAlong(board, order, random);
      return order;
    }
    moveTiles(board, shuffle(random, [...board.slots]), board.slots);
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
