import { signs, type Mechanic } from './mechanic';

/** After each pair, every portal hands its tile to the next one. A portal goes with its tile. */
export const portal: Mechanic = {
  read: signs({ p: 0 }),
  lasts: true,
  afterMatch({ board, cells }) {
    if (cells.length < 2) return [];
    const tiles = cells.map((cell) => board.cells[cell]);
    tiles.forEach((tile, index) => (board.cells[cells[(index + 1) % cells.length]] = tile));
    return cells;
  },
};
