// Between the game's points and colours, and the kernel's cells and sides.
import type { Colour, Point } from './position';
import { BLACK, MARGIN, WHITE, WIDTH } from './shared/grid';

export type Cell = number;
export type Side = number;

export const DIRECTIONS = [0, 1, 2, 3];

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
