// A cell is a point on a 32×32 grid with a margin all round, so no step needs a bounds check.
import type { Colour, Point } from '../position';

export type Cell = number;
export type Side = number;

export const BLACK = 0;
export const WHITE = 1;

export const WIDTH = 32;
export const MARGIN = 5;
export const CELLS = WIDTH * WIDTH;
/** A corner of the margin, so never a move. */
export const NO_CELL = 0;

/** Across, down, and the two diagonals. */
export const STEPS = Int32Array.of(1, WIDTH, WIDTH + 1, 1 - WIDTH);

export function sideOf(colour: Colour): Side {
  return colour === 'black' ? BLACK : WHITE;
}

export function cellOf(point: Point, size: number): Cell {
  return (Math.floor(point / size) + MARGIN) * WIDTH + (point % size) + MARGIN;
}

export function pointOf(cell: Cell, size: number): Point {
  return ((cell >> 5) - MARGIN) * size + (cell & 31) - MARGIN;
}

export function allCells(size: number): Cell[] {
  return Array.from({ length: size * size }, (_, point) => cellOf(point, size));
}

export const LINES = 4 * 64;

/** Which of the grid's lines runs through a cell in a direction. Row `y` is line `y`. */
export function lineOf(cell: Cell, direction: number): number {
  const x = cell & 31;
  const y = cell >> 5;
  if (direction < 2) return direction === 0 ? y : 64 + x;
  return direction === 2 ? 160 + x - y : 192 + x + y;
}

/** The cell's place along that line. */
export function bitOf(cell: Cell, direction: number): number {
  return direction === 1 ? cell >> 5 : cell & 31;
}

export function lowestBit(bits: number): number {
  return 31 - Math.clz32(bits & ((0 - bits) | 0));
}

/** Whether two cells could be part of one five. */
export function inLine(from: Cell, to: Cell): boolean {
  const across = Math.abs((from & 31) - (to & 31));
  const down = Math.abs((from >> 5) - (to >> 5));
  return across < 5 && down < 5 && (across === 0 || down === 0 || across === down);
}
