import { cellAt, EMPTY, isTile, kindOf, makeTile, STONE } from '../rules/board';
import type { Board } from '../rules/board';
import { findLanes, type Gravity } from '../rules/gravity';
import { layOut } from '../rules/shapes';

const FIRST_LETTER = 'A'.charCodeAt(0);

/** Reads a board drawn in a test: letters are tiles, `.` is empty, `#` a stone and `_` a hole. */
export function parseBoard(drawing: string, gravity: Gravity = 'none'): Board {
  const rows = drawing
    .trim()
    .split('\n')
    .map((row) => row.trim().split(' '));
  const board = layOut({ width: rows[0].length, height: rows.length, shape: 'full', gravity });
  const marks = rows.flat();
  marks.forEach((mark, index) => {
    const tile = makeTile(mark.charCodeAt(0) - FIRST_LETTER, index);
    board.cells[board.slots[index]] = { '.': EMPTY, _: EMPTY, '#': STONE }[mark] ?? tile;
  });
  board.slots = board.slots.filter((_, index) => !'#_'.includes(marks[index]));
  board.lanes = findLanes(board, gravity);
  return board;
}

/** The board's rows, drawn as `parseBoard` reads them. */
export function drawBoard(board: Board): string[] {
  const mark = (x: number, y: number): string => {
    const cell = cellAt(board, x, y);
    const content = board.cells[cell];
    if (isTile(content)) return String.fromCharCode(FIRST_LETTER + kindOf(content));
    if (content === STONE) return '#';
    return board.slots.includes(cell) ? '.' : '_';
  };
  return Array.from({ length: board.height }, (_, y) =>
    Array.from({ length: board.width }, (_, x) => mark(x, y)).join(' '),
  );
}
