import { countPairs, neighbours } from '../board';
import { isPlainTile, shaken, signs, type Mechanic } from './mechanic';

/** Ivy stops spreading at about one tile in so many, so that it never chokes a board. */
const TILES_A_SHOOT = 4;

/** A tile under ivy cannot be picked. A pair beside it cuts it, and after any other pair it spreads. */
export const ivy: Mechanic = {
  read: signs({ v: 0 }),
  holds: () => true,
  afterMatch(turn) {
    const { board, cells } = turn;
    const cut = shaken(turn);
    for (const cell of cut) board.specials.delete(cell);
    const pairs = countPairs(board);
    if (cut.length > 0 || cells.length * TILES_A_SHOOT >= 2 * pairs) return cut;

    const reach = cells.flatMap((cell) => neighbours(board, cell));
    const bare = reach.filter((cell) => isPlainTile(board, cell));
    if (bare.length === 0) return [];
    const grown = bare[pairs % bare.length];
    board.specials.set(grown, { name: 'ivy', count: 0 });
    return [grown];
  },
};
