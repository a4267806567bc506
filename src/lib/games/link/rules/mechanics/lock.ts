import { cellsWith, signs, type Mechanic } from './mechanic';

/** A key goes with its tile. */
export const key: Mechanic = {
  read: signs({ k: 0 }),
  afterMatch: ({ taken }) => taken,
};

/** A locked tile cannot be picked. All locks open when the last key has gone. */
export const lock: Mechanic = {
  read: signs({ l: 0 }),
  holds: () => true,
  afterMatch({ board, cells }) {
    if (cellsWith(board, 'key').length > 0) return [];
    for (const cell of cells) board.specials.delete(cell);
    return cells;
  },
};
