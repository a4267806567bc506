import { fits, isFilled, type Field } from './field';
import { moved, type Cell, type Piece } from './piece';

/** Quarter turns clockwise: 1 is right, 2 is a half turn and 3 is left. */
export type Turn = 1 | 2 | 3;
export type Spin = 'plain' | 'mini' | 'spin';

// The kicks of the Super Rotation System for a clockwise turn, by the rotation that it starts from.
// prettier-ignore
const KICKS: Cell[][] = [
  [[0, 0], [-1, 0], [-1,  1], [0, -2], [-1, -2]],
  [[0, 0], [ 1, 0], [ 1, -1], [0,  2], [ 1,  2]],
  [[0, 0], [ 1, 0], [ 1,  1], [0, -2], [ 1, -2]],
  [[0, 0], [-1, 0], [-1, -1], [0,  2], [-1,  2]],
];
// prettier-ignore
const I_KICKS: Cell[][] = [
  [[0, 0], [-2, 0], [ 1, 0], [-2, -1], [ 1,  2]],
  [[0, 0], [-1, 0], [ 2, 0], [-1,  2], [ 2, -1]],
  [[0, 0], [ 2, 0], [-1, 0], [ 2,  1], [-1, -2]],
  [[0, 0], [ 1, 0], [-2, 0], [ 1, -2], [-2,  1]],
];
// The system has no half turn. These let one work on the floor and against either wall.
// prettier-ignore
const HALF_TURN_KICKS: Cell[][] = [
  [[0, 0], [ 0,  1], [ 1,  1], [-1,  1], [ 1, 0], [-1, 0]],
  [[0, 0], [ 1,  0], [ 1,  2], [ 1,  1], [ 0, 2], [ 0, 1]],
  [[0, 0], [ 0, -1], [-1, -1], [ 1, -1], [-1, 0], [ 1, 0]],
  [[0, 0], [-1,  0], [-1,  2], [-1,  1], [ 0, 2], [ 0, 1]],
];

/** The offsets to try, in order. A turn to the left undoes the turn to the right that it reverses. */
export function kicksFor({ shape, rotation }: Piece, turn: Turn): Cell[] {
  if (turn === 2) return HALF_TURN_KICKS[rotation];
  const kicks = shape === 'I' ? I_KICKS : KICKS;
  return turn === 1 ? kicks[rotation] : kicks[(rotation + 3) % 4].map(([x, y]) => [0 - x, 0 - y]);
}

export interface Turned {
  piece: Piece;
  /** The offset that fitted, counted from 1. */
  kick: number;
  spin: Spin;
}

/** A T's corners, clockwise from the top left: rotation `r` points between corners `r` and `r + 1`. */
// prettier-ignore
const CORNERS: Cell[] = [[0, 2], [2, 2], [2, 0], [0, 0]];

function spinOf(field: Field, piece: Piece, byFifthKick: boolean): Spin {
  if (piece.shape !== 'T') return 'plain';
  const filled = CORNERS.map(([x, y]) => isFilled(field, piece.x + x, piece.y + y));
  if (filled.filter(Boolean).length < 3) return 'plain';
  const bothFrontCorners = filled[piece.rotation] && filled[(piece.rotation + 1) % 4];
  return bothFrontCorners || byFifthKick ? 'spin' : 'mini';
}

/** The piece after a turn, or null if it fits nowhere. */
export function rotate(field: Field, from: Piece, turn: Turn, mayKick: boolean): Turned | null {
  const inPlace = { ...from, rotation: (from.rotation + turn) % 4 };
  const tries = mayKick ? kicksFor(from, turn).map(([x, y]) => moved(inPlace, x, y)) : [inPlace];
  const kick = tries.findIndex((piece) => fits(field, piece)) + 1;
  if (kick === 0) return null;
  const piece = tries[kick - 1];
  return { piece, kick, spin: spinOf(field, piece, kick === 5 && turn !== 2) };
}
