// A cell is a point on a 32×32 grid with a margin all round, so no step needs a bounds check.

export const BLACK = 0;
export const WHITE = 1;

export const WIDTH = 32;
export const MARGIN = 5;
export const CELLS = WIDTH * WIDTH;
/** A corner of the margin, so never a move. */
export const NO_CELL = 0;

/** An entry of a list of moves holds its cell in these bits, and above them its rating. */
export const CELL_MASK = CELLS - 1;
export const RATING_SHIFT = 10;

// The rule sets, as the kernel numbers them.
export const FREESTYLE = 0;
export const STANDARD = 1;
export const RENJU = 2;
/** A player's role is the rule set's number, or one more for White in Renju. */
export const ROLES = 4;
