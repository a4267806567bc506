// Proves wins by continuous threats: every attacking move is a four, or threatens an open four or a
// four-three, and every defence is tried. Answers are the plies until the five, or 0 for no proof.
// Proofs go into the transposition table, where the main search finds them.
import { CELL_MASK, NO_CELL, RATING_SHIFT } from '../../shared/grid';
import { PROVEN, RATING_SCALE, WIN } from '../../shared/score';
import { ANY_FIVE, THREE } from '../../shared/shapes';
import { addressOf, arrayAt } from '../arrays';
import * as board from '../board/board';
import { isForbidden } from '../board/forbidden';
import { Cell, Side } from '../board/grid';
import { fivePoint, hasTwoFives, mustDefend, plainWin } from '../board/threats';
import { rateMoves } from '../network/policy';
import { evaluate } from '../network/value';
import * as budget from '../search/budget';
import * as lists from '../search/moves';
import * as transpositions from '../search/transpositions';
import { AT_LEAST, MISSING } from '../search/transpositions';
import * as fours from './four-solver';
import { MAX_SEARCH_HEIGHT } from './four-solver';

const FAILURES = 1 << 15;
/** What each attacking move costs on top of its surprise. */
const MOVE_COST = RATING_SCALE / 2;

/** The first move of the last proof; none for a plain win, which is read off and not played. */
export let move: Cell = NO_CELL;
/** Pairs of a position's check and the greatest effort that has failed there. */
const failures = arrayAt<i32>(memory.data(4 * 2 * FAILURES));
let lastNode: f64 = 0;

export function forget(): void {
  memory.fill(addressOf(failures), 0, 4 * 2 * FAILURES);
}

/** `effort` bounds the summed surprise of the attacker's moves along any line. */
export function solve(side: Side, effort: i32, nodes: f64): i32 {
  lastNode = budget.nodes + nodes;
  move = NO_CELL;
  return attack(side, effort);
}

export function isExhausted(): bool {
  return budget.spent || budget.nodes >= lastNode;
}

function attack(side: Side, effort: i32): i32 {
  const plain = plainWin(side);
  if (plain > 0 || board.height >= MAX_SEARCH_HEIGHT) return plain;
  if (board.tally(side ^ 1) & ANY_FIVE) {
    if (hasTwoFives(side ^ 1)) return 0;
    return threaten(fivePoint(side ^ 1), side, effort);
  }

  const entry = transpositions.find(side);
  if (
    entry !== MISSING &&
    transpositions.bound(entry) & AT_LEAST &&
    transpositions.score(entry, 0) >= PROVEN
  ) {
    move = transpositions.move(entry);
    return WIN - transpositions.score(entry, 0);
  }
  const slot = (board.key() & (FAILURES - 1)) * 2;
  const check = ~(board.checkAt(board.height) ^ side);
  const seen = failures[slot] === check;
  if (seen && failures[slot + 1] >= effort) return 0;

  let plies = seen ? 0 : fours.solve(side);
  if (plies > 0) move = fours.move;
  else if (effort > MOVE_COST) plies = tryThreats(side, effort);

  if (plies > 0) transpositions.keep(side, 0, 0, AT_LEAST, WIN - plies, move, evaluate(side));
  else if (!isExhausted()) {
    failures[slot] = check;
    failures[slot + 1] = effort;
  }
  return plies;
}

function tryThreats(side: Side, effort: i32): i32 {
  const defending = mustDefend(side);
  const listed = defending ? lists.defences(side) : lists.nearStones();
  let end = lists.start();
  for (let index = end; index < listed; index++) {
    if (mayThreaten(lists.entries[index], side)) lists.entries[end++] = lists.entries[index];
  }
  const certain = rateMoves(end, side, defending);
  for (let index = lists.start(); index < end && !isExhausted(); index++) {
    const entry = lists.pickBest(index, end);
    const left = effort - MOVE_COST - (certain - (entry >> RATING_SHIFT));
    if (left < 0) break;
    const plies = threaten(entry & CELL_MASK, side, left);
    if (plies > 0) return plies;
  }
  return 0;
}

function mayThreaten(cell: Cell, side: Side): bool {
  for (let direction = 0; direction < 4; direction++) {
    if (board.shape(cell, side, direction) >= THREE) return true;
  }
  return false;
}

function threaten(cell: Cell, side: Side, effort: i32): i32 {
  if (isForbidden(cell, side)) return 0;
  budget.countNode();
  board.place(cell, side);
  const plies = defend(side ^ 1, effort);
  board.undo();
  move = cell;
  return plies > 0 ? plies + 1 : 0;
}

/** The plies that the longest defence lasts, or 0 if one holds. */
function defend(side: Side, effort: i32): i32 {
  if (board.tally(side) & ANY_FIVE) return 0;
  if (board.tally(side ^ 1) & ANY_FIVE) return parry(fivePoint(side ^ 1), side, effort);
  if (!mustDefend(side) || plainWin(side) > 0) return 0;

  const end = lists.defences(side);
  rateMoves(end, side, true);
  // Moves that are no defence lose within this many plies.
  let longest = 6;
  for (let index = lists.start(); index < end; index++) {
    const plies = parry(lists.pickBest(index, end) & CELL_MASK, side, effort);
    if (plies === 0 || isExhausted()) return 0;
    longest = max(longest, plies);
  }
  return longest;
}

function parry(cell: Cell, side: Side, effort: i32): i32 {
  if (isForbidden(cell, side)) return 2;
  budget.countNode();
  board.place(cell, side);
  const plies = attack(side ^ 1, effort);
  board.undo();
  return plies > 0 ? plies + 1 : 0;
}
