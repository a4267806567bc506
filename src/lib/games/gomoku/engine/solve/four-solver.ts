import { ANY_FIVE, MAX_HEIGHT, type Board } from '../board/board';
import type { Budget } from '../search/budget';
import { BUILDING_FOUR, PLAIN_FOUR } from '../board/crossings';
import { isForbidden } from '../board/forbidden';
import { inLine, NO_CELL, type Cell, type Side } from '../board/grid';
import { blockOf, fivePoint, hasTwoFives, plainWin } from '../board/threats';

/** Leaves room on the board for the stones that a test for a forbidden point places. */
export const MAX_SEARCH_HEIGHT = MAX_HEIGHT - 40;

/** Fours that lead nowhere can be played in any order, so one attempt may try only this many. */
const FOURS_PER_ATTEMPT = 60;

/** Proves wins by continuous fours. Each answer is the plies until the five, or 0 for no proof. */
export class FourSolver {
  /** The first move of the last proof. */
  move: Cell = NO_CELL;
  private allowance = 0;

  constructor(
    private readonly board: Board,
    private readonly budget: Budget,
  ) {}

  /** For a position where neither side has a four, and `side` has no plain win. */
  solve(side: Side): number {
    if (!this.board.canMakeFour(side)) return 0;
    this.allowance = FOURS_PER_ATTEMPT;
    return this.attack(side, NO_CELL);
  }

  private attack(side: Side, lastFour: Cell): number {
    const { board } = this;
    if (board.height >= MAX_SEARCH_HEIGHT) return 0;
    // A four that builds nothing wins only where its block may be forbidden.
    const weakest = (side ^ 1) === board.restricted ? PLAIN_FOUR : BUILDING_FOUR;
    for (let entry = board.foursEnd(side) - 1; entry >= board.start(side); entry--) {
      const cell = board.fours[entry];
      if (board.threat(cell, side) < weakest) continue;
      if (lastFour !== NO_CELL && !inLine(lastFour, cell)) continue;
      const plies = this.playFour(cell, side);
      if (plies > 0) {
        this.move = cell;
        return plies;
      }
    }
    return 0;
  }

  private playFour(cell: Cell, side: Side): number {
    const { board } = this;
    if (this.allowance-- <= 0 || isForbidden(board, cell, side)) return 0;
    const block = blockOf(board, cell, side);
    this.budget.countNode();
    board.place(cell, side);
    let plies = 1;
    if (!isForbidden(board, block, side ^ 1)) {
      board.place(block, side ^ 1);
      plies = plainWin(board, side) || this.carryOn(side, cell);
      board.undo();
    }
    board.undo();
    return plies > 0 ? plies + 2 : 0;
  }

  private carryOn(side: Side, lastFour: Cell): number {
    const { board } = this;
    if ((board.tally(side ^ 1) & ANY_FIVE) === 0) return this.attack(side, lastFour);
    // The block made a four. The attack goes on only if blocking that one makes a four again.
    if (hasTwoFives(board, side ^ 1) || board.height >= MAX_SEARCH_HEIGHT) return 0;
    const forced = fivePoint(board, side ^ 1);
    return board.threat(forced, side) >= PLAIN_FOUR ? this.playFour(forced, side) : 0;
  }
}
