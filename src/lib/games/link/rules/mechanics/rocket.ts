import { areTwins, cellAt, distance, EMPTY, type Board, type Cell } from '../board';
import { isPlainTile, signs, type Mechanic } from './mechanic';

/** The two plain twins nearest the middle, which a player would reach last. None if there are none. */
function target(board: Board): Cell[] {
  const middle = cellAt(board, board.width >> 1, board.height >> 1);
  const plain = board.slots
    .filter((cell) => isPlainTile(board, cell))
    .sort((a, b) => distance(board, a, middle) - distance(board, b, middle) || a - b);
  for (const cell of plain) {
    const twin = plain.find((at) => at !== cell && areTwins(board.cells[at], board.cells[cell]));
    if (twin !== undefined) return [cell, twin];
  }
  return [];
}

/** When a rocket's tile goes, it clears another pair, which needs no path. */
export const rocket: Mechanic = {
  read: signs({ r: 0 }),
  afterMatch: ({ board, taken }) =>
    taken.flatMap(() => {
      const hit = target(board);
      for (const cell of hit) board.cells[cell] = EMPTY;
      return hit;
    }),
};
