import type { Side } from './actions';
import { COLUMNS, fits, isResting, VISIBLE_ROWS, type Field } from './field';
import { bottomRow, moved, outline, squareSize, type Form, type Piece } from './piece';
import type { Spin } from './rotation';

export const LOCK_TICKS = 30;
const LOCK_RESETS = 15;

/** The piece under the player's control, with its timers. */
export interface Falling {
  piece: Piece;
  /** What it would score as if it locked here. Any move but a turn makes this `plain`. */
  spin: Spin;
  /** Progress toward the next row, in parts of a tick. */
  fallen: number;
  /** How much of the lock delay has run. */
  lockTicks: number;
  resets: number;
  lowestRow: number;
  /** How it lay as it entered. */
  entered: Form;
  /** The moves and turns pressed for it, as finesse counts them. */
  presses: number;
  /** The side that a finger last dragged it to. A whole drag is one press. */
  dragged: Side | null;
}

/** A piece enters in the two rows above the field and, given room, moves one down into view. */
export function createFalling(field: Field, form: Form): Falling {
  const rows = outline(form).map(([, y]) => y);
  const entry = {
    ...form,
    x: (COLUMNS - squareSize(form.shape)) >> 1,
    y: Math.min(VISIBLE_ROWS - Math.min(...rows), VISIBLE_ROWS + 1 - Math.max(...rows)),
  };
  const piece = fits(field, entry) && !isResting(field, entry) ? moved(entry, 0, -1) : entry;
  const lowestRow = bottomRow(piece);
  const timers = { fallen: 0, lockTicks: 0, resets: LOCK_RESETS, lowestRow };
  return { piece, spin: 'plain', ...timers, entered: form, presses: 0, dragged: null };
}

/** Puts the piece somewhere that it fits, and keeps the account of its lock delay. */
export function moveTo(field: Field, falling: Falling, piece: Piece, spin: Spin = 'plain'): void {
  const bottom = bottomRow(piece);
  // A kick upward buys time just as a move on the ground does, so it has the same price.
  const buysTime = isResting(field, falling.piece) || piece.y > falling.piece.y;
  if (bottom < falling.lowestRow) {
    falling.lowestRow = bottom;
    falling.resets = LOCK_RESETS;
    falling.lockTicks = 0;
  } else if (buysTime && falling.resets > 0) {
    falling.resets--;
    falling.lockTicks = 0;
  }
  falling.piece = piece;
  falling.spin = spin;
}

/** Runs the lock delay for one tick, and tells whether it has run out. */
export function tickLockDelay(field: Field, falling: Falling): boolean {
  // Without this, endless kicks could keep a piece off the ground and the run would never end.
  const keptAloft = falling.resets === 0 && bottomRow(falling.piece) > falling.lowestRow;
  if (keptAloft || isResting(field, falling.piece)) falling.lockTicks++;
  return falling.lockTicks >= LOCK_TICKS;
}
