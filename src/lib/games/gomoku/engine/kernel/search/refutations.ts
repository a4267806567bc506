// Which cells have lately refuted other moves. The policy sees only the position; this adds what the
// search has found out about it.
import { CELLS } from '../../shared/grid';
import { addressOf, arrayAt } from '../arrays';
import { Cell, Side } from '../board/grid';

export const credits = arrayAt<i32>(memory.data(4 * 4 * CELLS));

/** Where the credits of a side begin, in free play or when defending. */
export function start(side: Side, defending: bool): i32 {
  return (side + (defending ? 2 : 0)) * CELLS;
}

export function clear(): void {
  memory.fill(addressOf(credits), 0, 4 * 4 * CELLS);
}

/** The nearer a credit is to 1024 either way, the less it moves further. */
export function note(first: i32, cell: Cell, change: i32): void {
  const credit = credits[first + cell];
  credits[first + cell] = credit + change - ((credit * abs(change)) >> 10);
}
