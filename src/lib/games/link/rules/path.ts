import { columnOf, distance, EMPTY, rowOf, rowStep, type Board, type Cell } from './board';

/** A path's ends and the corners between them. */
export type Path = Cell[];

/** Sees the two ends of a route's middle segment, and returns true to end the search. */
type Visit = (near: Cell, far: Cell) => boolean;

/** How many empty cells in a row follow `from`, up to `room`. */
function reach(cells: number[], from: Cell, step: number, room: number): number {
  let count = 0;
  while (count < room && cells[from + (count + 1) * step] === EMPTY) count++;
  return count;
}

function isClearBetween(cells: number[], one: Cell, other: Cell, step: number): boolean {
  const end = Math.max(one, other);
  for (let cell = Math.min(one, other) + step; cell < end; cell += step) {
    if (cells[cell] !== EMPTY) return false;
  }
  return true;
}

/**
 * Every route is two parallel arms, one out of each tile, and a segment that joins them; any of the
 * three may have no length. This visits the routes whose arms lie along rows, or along columns.
 */
function someRoute(board: Board, from: Cell, to: Cell, alongRows: boolean, visit: Visit): boolean {
  const { cells } = board;
  const along = alongRows ? 1 : rowStep(board);
  const across = alongRows ? rowStep(board) : 1;
  const size = alongRows ? board.width : board.height;
  const start = alongRows ? columnOf(board, from) : rowOf(board, from);
  const end = alongRows ? columnOf(board, to) : rowOf(board, to);

  const first = Math.max(
    start - reach(cells, from, -along, start + 1),
    end - reach(cells, to, -along, end + 1),
  );
  const last = Math.min(
    start + reach(cells, from, along, size - start),
    end + reach(cells, to, along, size - end),
  );
  for (let line = first; line <= last; line++) {
    const near = from + (line - start) * along;
    const far = to + (line - end) * along;
    if (isClearBetween(cells, near, far, across) && visit(near, far)) return true;
  }
  return false;
}

function isWalledIn(board: Board, cell: Cell): boolean {
  const { cells } = board;
  const row = rowStep(board);
  return (
    cells[cell - 1] !== EMPTY &&
    cells[cell + 1] !== EMPTY &&
    cells[cell - row] !== EMPTY &&
    cells[cell + row] !== EMPTY
  );
}

const takeFirst: Visit = () => true;

/** Whether a path joins two cells, whatever they hold. */
export function connects(board: Board, from: Cell, to: Cell): boolean {
  // Most tiles of a full board are walled in, and the hint search asks this all the time.
  if (isWalledIn(board, from) || isWalledIn(board, to)) {
    const gap = Math.abs(from - to);
    return gap === 1 || gap === rowStep(board);
  }
  return (
    someRoute(board, from, to, true, takeFirst) || someRoute(board, from, to, false, takeFirst)
  );
}

export function pathLength(board: Board, path: Path): number {
  return path.slice(1).reduce((sum, cell, index) => sum + distance(board, path[index], cell), 0);
}

/** The shortest path of at most three straight segments; it may leave the board by one cell. */
export function findPath(board: Board, from: Cell, to: Cell): Path | null {
  const paths: Path[] = [];
  const collect: Visit = (near, far) => {
    paths.push([...new Set([from, near, far, to])]);
    return false;
  };
  someRoute(board, from, to, true, collect);
  someRoute(board, from, to, false, collect);
  paths.sort((a, b) => pathLength(board, a) - pathLength(board, b) || a.length - b.length);
  return paths[0] ?? null;
}
