import type { Board } from './board';
import { DOUBLE_THREE, FORBIDDEN, FOUR_THREE, isThree, MAKES_FIVE } from './crossings';
import { BLACK, STEPS, type Cell, type Side } from './grid';
import { OPEN_FOUR } from './patterns';

/** Whether Renju bars `side` from an empty cell. A three counts only if it can be carried on. */
export function isForbidden(board: Board, cell: Cell, side: Side): boolean {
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
    if (extendsToFour(board, cell, direction, 1) || extendsToFour(board, cell, direction, -1)) {
      threes++;
    }
  }
  board.undo();
  return threes > 1;
}

/** Whether Black may make a straight four on the first cell past the stones that touch `from`. */
function extendsToFour(board: Board, from: Cell, direction: number, sign: number): boolean {
  let cell = from;
  while (board.hasStone(cell, BLACK)) cell += sign * STEPS[direction];
  return (
    board.shape(cell, BLACK, direction) === OPEN_FOUR &&
    board.threat(cell, BLACK) !== MAKES_FIVE &&
    !isForbidden(board, cell, BLACK)
  );
}

export function isLegal(board: Board, cell: Cell, side: Side): boolean {
  return board.isEmpty(cell) && !isForbidden(board, cell, side);
}
