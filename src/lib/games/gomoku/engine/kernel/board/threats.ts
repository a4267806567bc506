// What can be read off the board without a search.
import { NO_CELL } from '../../shared/grid';
import {
  ANY_FIVE,
  ANY_FOUR_THREE,
  ANY_WINNING_FOUR,
  FOUR,
  FOUR_THREE,
  MAKES_FIVE,
  PLAIN_FOUR,
} from '../../shared/shapes';
import * as board from './board';
import { Cell, Side, stepOf } from './grid';
import { REACH } from './patterns';

export function fivePoint(side: Side): Cell {
  for (let entry = board.foursEnd(side) - 1; entry >= board.foursStart(side); entry--) {
    if (board.threat(board.fours[entry], side) === MAKES_FIVE) return board.fours[entry];
  }
  return NO_CELL;
}

/** Where the opponent must answer the four that `side` can make on `cell`. */
export function blockOf(cell: Cell, side: Side): Cell {
  let direction = 0;
  while (direction < 3 && board.shape(cell, side, direction) < FOUR) direction++;
  return cell + (ctz(board.fivesAfter(cell, side, direction)) - REACH) * stepOf(direction);
}

/** A four-three wins unless blocking the four makes a four, or Renju forbids a step of it. */
export function isWinningFourThree(cell: Cell, side: Side): bool {
  return (
    board.threat(cell, side) === FOUR_THREE &&
    side !== board.restricted &&
    board.threat(blockOf(cell, side), side ^ 1) < PLAIN_FOUR
  );
}

function hasWinningFourThree(side: Side): bool {
  if ((board.tally(side) & ANY_FOUR_THREE) === 0) return false;
  for (let entry = board.foursEnd(side) - 1; entry >= board.foursStart(side); entry--) {
    if (isWinningFourThree(board.fours[entry], side)) return true;
  }
  return false;
}

/** In how many plies `side`, to move, is plainly sure to make five; 0 if that takes a search. */
export function plainWin(side: Side): i32 {
  const own = board.tally(side);
  const other = board.tally(side ^ 1);
  if (own & ANY_FIVE) return 1;
  if (other & ANY_FIVE) return 0;
  if (own & ANY_WINNING_FOUR) return 3;
  if (hasWinningFourThree(side)) return 5;
  if (side === board.restricted) return 0;
  return board.canMakeDoubleThree(side) && !board.canMakeFour(side ^ 1) ? 5 : 0;
}

/** Whether the opponent, who has no four yet, would win by fours at once if `side` passed. */
export function mustDefend(side: Side): bool {
  return (board.tally(side ^ 1) & ANY_WINNING_FOUR) !== 0 || hasWinningFourThree(side ^ 1);
}

/** Where `mustDefend` holds: the plies until the five, after a move that is no defence. */
export function pliesIfIgnored(side: Side): i32 {
  return board.tally(side ^ 1) & ANY_WINNING_FOUR ? 4 : 6;
}

export function hasTwoFives(side: Side): bool {
  return (board.tally(side) & ANY_FIVE) > (ANY_FIVE & -ANY_FIVE);
}
