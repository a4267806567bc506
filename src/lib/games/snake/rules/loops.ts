import { DIRECTIONS, isFloor, neighbour, type Board, type Cell } from './board';

export interface Survey {
  /** Every cell that the snake can get to. */
  reached: Cell[];
  /** Sets of cells in which any two lie on one loop. A corridor between two sets is in neither. */
  loops: Cell[][];
}

/**
 * Finds the floor's biconnected components by Hopcroft and Tarjan's depth-first search. The path is
 * an array because a winding 64×64 maze is deeper than some engines' call stacks.
 */
export function survey(board: Board, start: Cell): Survey {
  const reached = [start];
  const loops: Cell[][] = [];
  /** When each cell was reached, counted from 1. */
  const order = new Uint16Array(board.tiles.length);
  order[start] = 1;
  const unsorted = [start];
  const path = [{ cell: start, tried: 0, earliest: 1 }];

  while (path.length > 0) {
    const here = path[path.length - 1];
    if (here.tried < DIRECTIONS.length) {
      const next = neighbour(board, here.cell, DIRECTIONS[here.tried++]);
      if (!isFloor(board, next)) continue;
      if (order[next] > 0) {
        here.earliest = Math.min(here.earliest, order[next]);
      } else {
        order[next] = reached.push(next);
        unsorted.push(next);
        path.push({ cell: next, tried: 0, earliest: order[next] });
      }
      continue;
    }

    path.pop();
    const before = path.at(-1);
    if (!before) break;
    before.earliest = Math.min(before.earliest, here.earliest);
    // Nothing beyond `here` leads back past `before`, so what lies beyond is complete.
    if (here.earliest >= order[before.cell]) {
      const cells = [before.cell, ...unsorted.splice(unsorted.lastIndexOf(here.cell))];
      if (cells.length > 2) loops.push(cells);
    }
  }
  return { reached, loops };
}

/** The cells on loops with more room than a snake of `length` takes, in board order. */
export function cellsOnLoops({ loops }: Survey, length: number): Cell[] {
  const roomy = loops.filter((cells) => cells.length > length);
  return [...new Set(roomy.flat())].sort((a, b) => a - b);
}
