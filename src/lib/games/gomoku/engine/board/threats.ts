// What can be read off the board without a search.
import { ANY_FIVE, ANY_FOUR_THREE, ANY_WINNING_FOUR, type Board } from './board';
import { FOUR_THREE, MAKES_FIVE, PLAIN_FOUR } from './crossings';
import { lowestBit, NO_CELL, STEPS, type Cell, type Side } from './grid';
import { FOUR, REACH } from './patterns';

export function fivePoint(board: Board, side: Side): Cell {
  for (let entry = board.foursEnd(side) - 1; entry >= board.start(side); entry--) {
    if (board.threat(board.fours[entry], side) === MAKES_FIVE) return board.fours[entry];
  }
  return NO_CELL;
}

/** Where the opponent must answer the four that `side` can make on `cell`. */
export function blockOf(board: Board, cell: Cell, side: Side): Cell {
  let direction = 0;
  while (direction < 3 && board.shape(cell, side, direction) < FOUR) direction++;
  return cell + (lowestBit(board.fivesAfter(cell, side, direction)) - REACH) * STEPS[direction];
}

/** A four-three wins unless blocking the four makes a four, or Renju forbids a step of it. */
export function isWinningFourThree(board: Board, cell: Cell, side: Side): boolean {
  return (
    board.threat(cell, side) === FOUR_THREE &&
    side !== board.restricted &&
    board.threat(blockOf(board, cell, side), side ^ 1) < PLAIN_FOUR
  );
}

function hasWinningFourThree(board: Board, side: Side): boolean {
  if ((board.tally(side) & ANY_FOUR_THREE) === 0) return false;
  for (let entry = board.foursEnd(side) - 1; entry >= board.start(side); entry--) {
    if (isWinningFourThree(board, board.fours[entry], side)) return true;
  }
  return false;
}

/** In how many plies `side`, to move, is plainly sure to make five; 0 if that takes a search. */
export function plainWin(board: Board, side: Side): number {
  const own = board.tally(side);
  const other = board.tally(side ^ 1);
  if (own & ANY_FIVE) return 1;
  if (other & ANY_FIVE) return 0;
  if (own & ANY_WINNING_FOUR) return 3;
  if (hasWinningFourThree(board, side)) return 5;
  if (side === board.restricted) return 0;
  return board.canMakeDoubleThree(side) && !board.canMakeFour(side ^ 1) ? 5 : 0;
}

/** Whether the opponent, who has no four yet, would win by fours at once if `side` passed. */
export function mustDefend(board: Board, side: Side): boolean {
  return (board.tally(side ^ 1) & ANY_WINNING_FOUR) !== 0 || hasWinningFourThree(board, side ^ 1);
}

/** Where `mustDefend` holds: the plies until the five, after a move that is no defence. */
export function pliesIfIgnored(board: Board, side: Side): number {
  return board.tally(side ^ 1) & ANY_WINNING_FOUR ? 4 : 6;
}

export function hasTwoFives(board: Board, side: Side): boolean {
  return (board.tally(side) & ANY_FIVE) > (ANY_FIVE & -ANY_FIVE);
}
