// A shape is what a stone on an empty cell would make along one line.
export const DEAD = 0;
/** An overline, or two fours on one line, for Black in Renju. */
export const FOUL = 1;
export const ONE = 2;
export const NARROW_ONE = 3;
export const OPEN_ONE = 4;
export const TWO = 5;
export const WIDE_TWO = 6;
export const NARROW_TWO = 7;
export const SPLIT_TWO = 8;
export const OPEN_TWO = 9;
export const THREE = 10;
/** Has one way to become an open four; an open three has two. */
export const SPLIT_THREE = 11;
export const OPEN_THREE = 12;
export const FOUR = 13;
export const OPEN_FOUR = 14;
export const FIVE = 15;
export const SHAPES = 16;

// A threat is what a stone would force, by its shapes on all four lines.
export const QUIET = 0;
export const FORBIDDEN = 1;
export const DOUBLE_THREE = 2;
export const PLAIN_FOUR = 3;
/** A four that also builds on another line. */
export const BUILDING_FOUR = 4;
export const FOUR_THREE = 5;
/** An open four, or two fours. */
export const WINNING_FOUR = 6;
export const MAKES_FIVE = 7;

// A tally counts a side's cells of several threats in one integer, and these masks test it. A field
// of nine bits has room for every cell of the largest board, and a set-up position can come near that.
export const TALLY_FIELD = 511;
export const ANY_FOUR_THREE = TALLY_FIELD;
export const ANY_WINNING_FOUR = TALLY_FIELD << 9;
export const ANY_FIVE = TALLY_FIELD << 18;
