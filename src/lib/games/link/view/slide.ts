import { occupiedCells, type Board, type Tile } from '../rules/board';
import { spotOf } from '../board/fit';

const SLIDE_MS = 220;

/** The button itself slides, so a tap on a moving tile is a tap on the tile that is seen. */
export function slide(
  before: Board['cells'],
  board: Board,
  turned: boolean,
  buttonOf: (tile: Tile) => HTMLElement | null,
): void {
  if (matchMedia('(prefers-reduced-motion: reduce)').matches) return;
  for (const cell of occupiedCells(board)) {
    const was = before.indexOf(board.cells[cell]);
    if (was === cell || was < 0) continue;
    const [from, to] = [was, cell].map((at) => spotOf(board, turned, at));
    buttonOf(board.cells[cell])?.animate(
      { translate: [`${(from.x - to.x) * 100}% ${(from.y - to.y) * 100}%`, '0 0'] },
      { duration: SLIDE_MS, easing: 'cubic-bezier(.5, 0, .5, 1)' },
    );
  }
}
