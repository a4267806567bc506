import { cellsOf, moved, outline, type Piece, type Shape } from './piece';

export const COLUMNS = 10;
export const VISIBLE_ROWS = 20;
/** A stack of this height warns. */
export const HIGH_ROWS = VISIBLE_ROWS - 5;
/** More than any piece can be kicked up to, so that no ceiling ever cancels a turn. */
const ROWS = 32;

export const GARBAGE = 'G';
export type Tile = Shape | typeof GARBAGE;
export type Row = (Tile | null)[];
/** The bottom row comes first. */
export type Field = Row[];

const emptyRow = (): Row => Array<Tile | null>(COLUMNS).fill(null);

export function emptyField(): Field {
  return Array.from({ length: ROWS }, emptyRow);
}

/** The walls and the floor count as filled. */
export function isFilled(field: Field, x: number, y: number): boolean {
  return field[y]?.[x] !== null;
}

export function fits(field: Field, piece: Piece): boolean {
  return outline(piece).every(([x, y]) => !isFilled(field, piece.x + x, piece.y + y));
}

export function isResting(field: Field, piece: Piece): boolean {
  return !fits(field, moved(piece, 0, -1));
}

/** Where the piece would come to rest if it fell straight down: its ghost. */
export function landing(field: Field, piece: Piece): Piece {
  while (!isResting(field, piece)) piece = moved(piece, 0, -1);
  return piece;
}

export function place(field: Field, piece: Piece): void {
  for (const [x, y] of cellsOf(piece)) field[y][x] = piece.shape;
}

/** Removes the full rows, lets the rest fall, and tells which rows they were. */
export function clearLines(field: Field): number[] {
  const full = field.flatMap((row, y) => (row.includes(null) ? [] : [y]));
  full.forEach((y, removed) => {
    field.splice(y - removed, 1);
    field.push(emptyRow());
  });
  return full;
}

/** Pushes the stack up on a row of garbage with one hole. */
export function raise(field: Field, hole: number): void {
  field.pop();
  field.unshift(emptyRow().map((_, x) => (x === hole ? null : GARBAGE)));
}

const hasTiles = (row: Row): boolean => row.some((tile) => tile !== null);

export function stackHeight(field: Field): number {
  return field.findLastIndex(hasTiles) + 1;
}

export function isHigh(field: Field): boolean {
  return stackHeight(field) >= HIGH_ROWS;
}
