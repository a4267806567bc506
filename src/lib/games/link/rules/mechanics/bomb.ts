import { countAt, setCount, type Mechanic } from './mechanic';

/** A bomb's tile must go within its count of moves, or the board is lost. Its sign is that number. */
export const bomb: Mechanic = {
  read: (sign) => (/^[1-9]\d?$/.test(sign) ? Number(sign) : undefined),
  isDeadline: true,
  afterMatch({ board, cells, taken }) {
    for (const cell of cells) setCount(board, cell, countAt(board, cell) - 1);
    return taken;
  },
};
