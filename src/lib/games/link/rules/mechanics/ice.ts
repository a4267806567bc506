import { countAt, setCount, shaken, signs, type Mechanic } from './mechanic';

/** A frozen tile cannot be picked. Each pair beside it breaks one layer. */
export const ice: Mechanic = {
  read: signs({ i: 1, I: 2 }),
  holds: () => true,
  afterMatch(turn) {
    const { board } = turn;
    const cracked = shaken(turn);
    for (const cell of cracked) {
      const layers = countAt(board, cell) - 1;
      if (layers > 0) setCount(board, cell, layers);
      else board.specials.delete(cell);
    }
    return cracked;
  },
};
