import { MAKES_FIVE, WINNING_FOUR } from '../board/crossings';
import { isLegal } from '../board/forbidden';
import { allCells, cellOf, type Cell, type Side } from '../board/grid';
import { CELL_MASK, RATING_SHIFT } from './moves';
import { rateMoves } from '../eval/policy';
import { isWinningFourThree, mustDefend } from '../board/threats';
import type { Workspace } from './workspace';

export interface Candidate {
  cell: Cell;
  /** Minus the log-probability that the policy gives the move, in its ratings. */
  surprise: number;
}

/** The legal moves worth a thought, likeliest first. Empty only where no move is legal, or all are left out. */
export function listCandidates(space: Workspace, side: Side, without: Cell[] = []): Candidate[] {
  const { board, lists } = space;
  const cells = allCells(board.size);
  const legal = (cell: Cell): boolean => isLegal(board, cell, side);
  const wanted = ({ cell }: Candidate): boolean => !without.includes(cell);
  const unrated = (some: Cell[]): Candidate[] =>
    some.map((cell) => ({ cell, surprise: 0 })).filter(wanted);
  // The policy never meets these moves in the search, so it has not learnt them.
  const obvious: ((cell: Cell) => boolean)[] = [
    (cell) => board.threat(cell, side) === MAKES_FIVE,
    (cell) => board.threat(cell, side ^ 1) === MAKES_FIVE,
    (cell) => board.threat(cell, side) === WINNING_FOUR,
    (cell) => isWinningFourThree(board, cell, side),
  ];
  for (const test of obvious) {
    const found = cells.filter((each) => test(each) && legal(each));
    if (found.length > 0) return unrated(found).slice(0, 1);
  }
  for (const defending of mustDefend(board, side) ? [true, false] : [false]) {
    const end = defending ? lists.defences(side) : lists.nearStones();
    const certain = rateMoves(space, end, side, defending);
    const rated = [...lists.entries.subarray(lists.start(), end).sort().reverse()]
      .map((entry) => ({ cell: entry & CELL_MASK, surprise: certain - (entry >> RATING_SHIFT) }))
      .filter(({ cell }) => legal(cell));
    if (rated.length > 0) return rated.filter(wanted);
  }
  const centre = cellOf((board.size >> 1) * (board.size + 1), board.size);
  return unrated(legal(centre) ? [centre] : cells.filter(legal));
}
