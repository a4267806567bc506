import { DIRECTIONS, DOOR, isFloor, isWrongWay, neighbour, opposite } from './board';
import type { Board, Cell } from './board';

interface Terms {
  doorsShut?: boolean;
  /** Finds the cells that lead to the start, rather than those that it leads to. */
  backwards?: boolean;
}

/** The floor that can be walked to from a cell, with the arrows. */
export function reach(board: Board, start: Cell, { doorsShut, backwards }: Terms = {}): Set<Cell> {
  const reached = new Set([start]);
  for (const cell of reached) {
    for (const direction of DIRECTIONS) {
      const next = neighbour(board, cell, direction);
      const barred =
        isWrongWay(board, cell, next, backwards ? opposite(direction) : direction) ||
        (doorsShut && board.tiles[next] === DOOR);
      if (isFloor(board, next) && !barred) reached.add(next);
    }
  }
  return reached;
}
