import { cellAt, isTile, kindOf, makeTile, STONE, type Board } from '../rules/board';
import { SIGNS, sizeOf } from '../rules/drawing';
import type { Gravity } from '../rules/gravity';
import { layOut } from '../rules/shapes';

const FIRST_LETTER = 'A'.charCodeAt(0);

function signOf(mark: string): string {
  if (/^[A-Z.]/.test(mark)) return mark.slice(1) || SIGNS.tile;
  return mark === '_' ? SIGNS.hole : mark;
}

/**
 * Reads a board drawn in a test: letters are tiles, `.` is empty, `#` a stone and `_` a hole. A
 * special's sign follows its tile's letter, as in `Ai` for ice, and a current's ends its row.
 */
export function parseBoard(drawing: string, gravity: Gravity = 'none'): Board {
  const rows = drawing
    .trim()
    .split('\n')
    .map((row) => row.trim().split(/ +/));
  const shape = rows.map((row) => row.map(signOf));
  const { width, height } = sizeOf(shape);
  const board = layOut({ width, height, shape, gravity });
  rows.forEach((row, y) =>
    row.forEach((mark, x) => {
      const kind = mark.charCodeAt(0) - FIRST_LETTER;
      if (/^[A-Z]/.test(mark)) board.cells[cellAt(board, x, y)] = makeTile(kind, y * width + x);
    }),
  );
  return board;
}

/** The board's rows, drawn as `parseBoard` reads them, without specials. */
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
