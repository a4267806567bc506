import { countAt, setCount, signs, type Mechanic } from './mechanic';

const OPEN = 0;
export const SHUT = 1;

/** A clam opens and shuts with each pair. Its tile can be picked only while it is open. */
export const clam: Mechanic = {
  read: signs({ u: OPEN, n: SHUT }),
  holds: (count) => count === SHUT,
  afterMatch({ board, cells }) {
    for (const cell of cells) setCount(board, cell, countAt(board, cell) === SHUT ? OPEN : SHUT);
    return cells;
  },
};
