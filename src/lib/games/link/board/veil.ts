import { occupiedCells, type Board } from '../rules/board';
import { spotOf, type Spot } from './fit';

/** Where a rival's tiles are shown. They go in reading order, so that no pair is given away. */
export function faceDownSpots(board: Board, turned: boolean): Spot[] {
  const gone = board.slots.length - occupiedCells(board).length;
  return board.slots
    .map((cell) => spotOf(board, turned, cell))
    .sort((a, b) => a.y - b.y || a.x - b.x)
    .slice(gone);
}
