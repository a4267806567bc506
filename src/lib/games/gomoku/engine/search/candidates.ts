import { allCells, cellOf, type Cell, type Side } from '../cells';
import { entriesOf, type Kernel } from '../kernel-api';
import { CELL_MASK, RATING_SHIFT } from '../shared/grid';
import { ANY_FIVE, MAKES_FIVE, WINNING_FOUR } from '../shared/shapes';

export interface Candidate {
  cell: Cell;
  /** Minus the log-probability that the policy gives the move, in its ratings. */
  surprise: number;
}

/** Rates the kernel's current list of moves, up to `end`. */
export type Policy = (kernel: Kernel, end: number, side: Side, defending: boolean) => Candidate[];

export const networkPolicy: Policy = (kernel, end, side, defending) => {
  const certain = kernel.rateMoves(end, side, defending);
  return entriesOf(kernel, end).map((entry) => ({
    cell: entry & CELL_MASK,
    surprise: certain - (entry >> RATING_SHIFT),
  }));
};

/** A five, a block or a winning four. The search never asks a policy about these, so none has learnt them. */
function obviousMoves(kernel: Kernel, size: number, side: Side): Cell[] {
  if (kernel.tally(side) === 0 && !(kernel.tally(side ^ 1) & ANY_FIVE)) return [];
  const tests: ((cell: Cell) => unknown)[] = [
    (cell) => kernel.threat(cell, side) === MAKES_FIVE,
    (cell) => kernel.threat(cell, side ^ 1) === MAKES_FIVE,
    (cell) => kernel.threat(cell, side) === WINNING_FOUR,
    (cell) => kernel.isWinningFourThree(cell, side),
  ];
  const cells = allCells(size);
  for (const test of tests) {
    const found = cells.filter((cell) => test(cell) && kernel.isLegal(cell, side));
    if (found.length > 0) return found;
  }
  return [];
}

/** The legal moves worth a thought, likeliest first. Empty only where no move is legal, or all are left out. */
export function listCandidates(
  kernel: Kernel,
  size: number,
  side: Side,
  policy: Policy,
  without: Cell[] = [],
): Candidate[] {
  const legal = (cell: Cell): boolean => kernel.isLegal(cell, side) === 1;
  const wanted = ({ cell }: Candidate): boolean => !without.includes(cell);
  const unrated = (cells: Cell[]): Candidate[] =>
    cells.map((cell) => ({ cell, surprise: 0 })).filter(wanted);

  const obvious = obviousMoves(kernel, size, side);
  if (obvious.length > 0) return unrated(obvious).slice(0, 1);
  for (const defending of kernel.mustDefend(side) ? [true, false] : [false]) {
    const end = defending ? kernel.defences(side) : kernel.nearStones();
    const rated = policy(kernel, end, side, defending)
      .filter(({ cell }) => legal(cell))
      .sort((a, b) => a.surprise - b.surprise || b.cell - a.cell);
    if (rated.length > 0) return rated.filter(wanted);
  }
  const centre = cellOf((size >> 1) * (size + 1), size);
  return unrated(legal(centre) ? [centre] : allCells(size).filter(legal));
}
