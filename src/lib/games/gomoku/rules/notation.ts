import { columnOf, PASS, pointAt, rowOf, type Move, type Point } from './board';

const LETTER_A = 'a'.charCodeAt(0);

/** Columns run from `a` on the left, and `i` is one of them. */
export function columnLetter(column: number): string {
  return String.fromCharCode(LETTER_A + column);
}

/** A point as players write it, such as `h8`: rows count from 1 at the bottom. */
export function pointName(size: number, point: Point): string {
  return columnLetter(columnOf(size, point)) + (size - rowOf(size, point));
}

/** As files and the command line write it. */
export function moveName(size: number, move: Move): string {
  return move === PASS ? 'pass' : pointName(size, move);
}

/** Null unless the name is that of a point on the board. */
export function parsePoint(size: number, name: string): Point | null {
  const match = /^([a-z])(\d+)$/.exec(name.toLowerCase());
  return match && pointAt(size, match[1].charCodeAt(0) - LETTER_A, size - Number(match[2]));
}
