import { BLACK } from '../../shared/grid';
import { DOUBLE_THREE, FORBIDDEN, FOUR_THREE, MAKES_FIVE, OPEN_FOUR } from '../../shared/shapes';
import * as board from './board';
import { isThree } from './crossings';
import { Cell, Side, stepOf } from './grid';

/** Whether Renju bars `side` from an empty cell. A three counts only if it can be carried on. */
export function isForbidden(cell: Cell, side: Side): bool {
  if (side !== board.restricted) return false;
  const threat = board.threat(cell, BLACK);
  if (threat !== DOUBLE_THREE && threat !== FOUR_THREE) return threat === FORBIDDEN;

  let directions = 0;
  for (let direction = 0; direction < 4; direction++) {
    if (isThree(board.shape(cell, BLACK, direction))) directions |= 1 << direction;
  }
  if ((directions & (directions - 1)) === 0) return false;

  board.place(cell, BLACK);
  let threes = 0;
  for (let direction = 0; direction < 4 && threes < 2; direction++) {
    if (((directions >> direction) & 1) === 0) continue;
    if (extendsToFour(cell, direction, 1) || extendsToFour(cell, direction, -1)) {
      threes++;
    }
  }
  board.undo();
  return threes > 1;
}

/** Whether Black may make a straight four on the first cell past the stones that touch `from`. */
function extendsToFour(from: Cell, direction: i32, sign: i32): bool {
  let cell = from;
  while (board.hasStone(cell, BLACK)) cell += sign * stepOf(direction);
  return (
    board.shape(cell, BLACK, direction) === OPEN_FOUR &&
    board.threat(cell, BLACK) !== MAKES_FIVE &&
    !isForbidden(cell, BLACK)
  );
}

export function isLegal(cell: Cell, side: Side): bool {
  return board.isEmpty(cell) && !isForbidden(cell, side);
}
