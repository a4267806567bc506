import { countPairs, isTile, type Board, type Pair } from './board';
import { after, moves } from './moves';

/** Stones only ever trap the last few tiles, whose positions are far fewer than this. */
const MAX_POSITIONS = 2000;

/** The same cells with one picture in all, so that any two tiles that a path joins are a move. */
export function allAlike(board: Board): Board {
  return { ...board, cells: board.cells.map((tile) => (isTile(tile) ? 1 : tile)) };
}

/** An order in which the occupied cells could be emptied, given the right pictures. */
export function findClearing(board: Board): Pair[] | null {
  const seen = new Set<string>();
  function search(position: Board): Pair[] | null {
    if (countPairs(position) === 0) return [];
    const key = position.cells.join();
    if (seen.has(key)) return null;
    seen.add(key);
    for (const move of moves(position)) {
      if (seen.size > MAX_POSITIONS) break;
      const rest = search(after(position, move));
      if (rest) return [move, ...rest];
    }
    return null;
  }
  return search(allAlike(board));
}
