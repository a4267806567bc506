import { WIDTH } from '../../shared/grid';

export type Cell = i32;
export type Side = i32;

export const MAX_SIZE = 20;
export const MAX_POINTS = MAX_SIZE * MAX_SIZE;
export const LINES = 4 * 64;

/** The directions are across, down, and the two diagonals. */
export function stepOf(direction: i32): i32 {
  if (direction < 2) return direction === 0 ? 1 : WIDTH;
  return direction === 2 ? WIDTH + 1 : 1 - WIDTH;
}

/** Which of the grid's lines runs through a cell in a direction. Row `y` is line `y`. */
export function lineOf(cell: Cell, direction: i32): i32 {
  const x = cell & 31;
  const y = cell >> 5;
  if (direction < 2) return direction === 0 ? y : 64 + x;
  return direction === 2 ? 160 + x - y : 192 + x + y;
}

/** The cell's place along that line. */
export function bitOf(cell: Cell, direction: i32): i32 {
  return direction === 1 ? cell >> 5 : cell & 31;
}

/** Whether two cells could be part of one five. */
export function inLine(from: Cell, to: Cell): bool {
  const across = abs((from & 31) - (to & 31));
  const down = abs((from >> 5) - (to >> 5));
  return across < 5 && down < 5 && (across === 0 || down === 0 || across === down);
}
