import { cellAt, isTile, moveTiles, rowOf, type Board, type Cell } from '../board';
import { countAt, signs, type Mechanic } from './mechanic';

/** A current belongs to a whole row, so it lies on no tile but in the margin at the row's end. */
export function endOfRow(board: Board, cell: Cell): Cell {
  return cellAt(board, board.width, rowOf(board, cell));
}

/** After each pair, the row shifts one slot right (count 1) or left (-1), and wraps round. */
export const current: Mechanic = {
  read: signs({ '>': 1, '<': -1 }),
  lasts: true,
  afterMatch: ({ board, cells }) =>
    cells.flatMap((end) => {
      const row = board.slots.filter((cell) => endOfRow(board, cell) === end);
      const step = row.length + countAt(board, end);
      const shifted = row.map((_, index) => row[(index + step) % row.length]);
      moveTiles(board, row, shifted);
      return row.filter((cell) => isTile(board.cells[cell]));
    }),
};
