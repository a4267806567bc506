// Proves wins by continuous fours. Each answer is the plies until the five, or 0 for no proof.
import { NO_CELL } from '../../shared/grid';
import { ANY_FIVE, BUILDING_FOUR, PLAIN_FOUR } from '../../shared/shapes';
import * as board from '../board/board';
import { isForbidden } from '../board/forbidden';
import { Cell, inLine, Side } from '../board/grid';
import { blockOf, fivePoint, hasTwoFives, plainWin } from '../board/threats';
import * as budget from '../search/budget';
import * as margins from '../search/margins';

/** Leaves room on the board for the stones that a test for a forbidden point places. */
export const MAX_SEARCH_HEIGHT = board.MAX_HEIGHT - 40;

/** The first move of the last proof. */
export let move: Cell = NO_CELL;
/** Fours that lead nowhere can be played in any order, so one attempt may try only so many. */
let allowance = 0;

/** For a position where neither side has a four, and `side` has no plain win. */
export function solve(side: Side): i32 {
  if (!board.canMakeFour(side)) return 0;
  allowance = margins.foursPerAttempt;
  return attack(side, NO_CELL);
}

function attack(side: Side, lastFour: Cell): i32 {
  if (board.height >= MAX_SEARCH_HEIGHT) return 0;
  // A four that builds nothing wins only where its block may be forbidden.
  const weakest = (side ^ 1) === board.restricted ? PLAIN_FOUR : BUILDING_FOUR;
  for (let entry = board.foursEnd(side) - 1; entry >= board.foursStart(side); entry--) {
    const cell = board.fours[entry];
    if (board.threat(cell, side) < weakest) continue;
    if (lastFour !== NO_CELL && !inLine(lastFour, cell)) continue;
    const plies = playFour(cell, side);
    if (plies > 0) {
      move = cell;
      return plies;
    }
  }
  return 0;
}

function playFour(cell: Cell, side: Side): i32 {
  if (allowance-- <= 0 || isForbidden(cell, side)) return 0;
  const block = blockOf(cell, side);
  budget.countNode();
  board.place(cell, side);
  let plies = 1;
  if (!isForbidden(block, side ^ 1)) {
    board.place(block, side ^ 1);
    plies = plainWin(side) || carryOn(side, cell);
    board.undo();
  }
  board.undo();
  return plies > 0 ? plies + 2 : 0;
}

function carryOn(side: Side, lastFour: Cell): i32 {
  if ((board.tally(side ^ 1) & ANY_FIVE) === 0) return attack(side, lastFour);
  // The block made a four. The attack goes on only if blocking that one makes a four again.
  if (hasTwoFives(side ^ 1) || board.height >= MAX_SEARCH_HEIGHT) return 0;
  const forced = fivePoint(side ^ 1);
  return board.threat(forced, side) >= PLAIN_FOUR ? playFour(forced, side) : 0;
}
