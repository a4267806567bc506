export type Colour = 'black' | 'white';

/** An intersection, as `row * size + column`, with rows counted from the top. */
export type Point = number;

/** A turn on which no stone is played. */
export const PASS = -1;

/** A point, or `PASS`. */
export type Move = number;

export type Direction = readonly [across: number, down: number];

export interface Board {
  size: number;
  stones: (Colour | null)[];
}

export const MIN_SIZE = 5;
export const MAX_SIZE = 20;
export const USUAL_SIZE = 15;

/** The boards that people play on, smallest first. */
export const COMMON_SIZES = [USUAL_SIZE, 19, 20];

export const COLOURS = ['black', 'white'] as const;

export const DIRECTIONS: readonly Direction[] = [
  [1, 0],
  [0, 1],
  [1, 1],
  [1, -1],
];

export function opposite(colour: Colour): Colour {
  return colour === 'black' ? 'white' : 'black';
}

export function createBoard(size: number, black: Point[] = [], white: Point[] = []): Board {
  const stones = new Array<Colour | null>(size * size).fill(null);
  for (const point of black) stones[point] = 'black';
  for (const point of white) stones[point] = 'white';
  return { size, stones };
}

export function columnOf(size: number, point: Point): number {
  return point % size;
}

export function rowOf(size: number, point: Point): number {
  return Math.floor(point / size);
}

/** Null off the board. */
export function pointAt(size: number, column: number, row: number): Point | null {
  return column >= 0 && column < size && row >= 0 && row < size ? row * size + column : null;
}

/** The point `steps` away along a direction, or null off the board. */
export function shift(
  size: number,
  from: Point,
  [across, down]: Direction,
  steps: number,
): Point | null {
  return pointAt(size, columnOf(size, from) + across * steps, rowOf(size, from) + down * steps);
}

/** Where one colour's stones stand, or with null, the empty points. */
export function pointsOf(board: Board, colour: Colour | null): Point[] {
  return board.stones.flatMap((stone, point) => (stone === colour ? [point] : []));
}
