/** What the bot likes and dislikes, in points. The first group is a stack's, the second a move's. */
export interface Weights {
  /** For each row of the highest column, with the garbage to come. */
  height: number;
  /** For the square of the rows above `SAFE_HEIGHT`. */
  danger: number;
  /** For each empty cell under a filled one. */
  hole: number;
  /** For each row with a hole in it. */
  holedRow: number;
  /** For each cell over a column's highest hole. */
  cover: number;
  /** For each change between filled and empty along a row. */
  edge: number;
  /** For the step between neighbouring columns, the well left out, and for its square. */
  step: number;
  cliff: number;
  /** For each row, up to four, that is full but for the well. */
  readyRow: number;
  /** By the well's distance from the wall. */
  wellColumn: readonly number[];
  /** For a place to spin a T into, by the lines that it would clear. */
  slot: readonly number[];
  backToBack: number;
  heldT: number;

  /** For each row of attack. */
  attack: number;
  /** By lines, for a clear that is not a T-spin. */
  plainClear: readonly number[];
  /** By lines, for a T-spin of either kind. */
  spinClear: readonly number[];
  /** For a T that clears nothing by a spin. */
  wastedT: number;
}

export const SAFE_HEIGHT = 9;

/** Keeps the stack low, and takes any line. */
export const TIDY: Weights = {
  height: -10,
  danger: -6,
  hole: -60,
  holedRow: -160,
  cover: -12,
  edge: -12,
  step: -14,
  cliff: -3,
  readyRow: 0,
  wellColumn: [0, 0, 0, 0, 0],
  slot: [0, 0, 0],
  backToBack: 0,
  heldT: 0,
  attack: 40,
  plainClear: [0, 0, 0, 0, 0],
  spinClear: [0, 0, 0, 0],
  wastedT: 0,
};

/** Keeps a well open for quads. */
export const QUADS: Weights = {
  ...TIDY,
  readyRow: 40,
  wellColumn: [30, -10, 0, 0, 0],
  backToBack: 60,
  attack: 70,
  plainClear: [0, -110, -130, -130, 60],
};

/** Builds T-spin doubles as well, and keeps back-to-back. */
export const SPINS: Weights = {
  ...QUADS,
  readyRow: 25,
  wellColumn: [0, -30, 30, 40, 30],
  slot: [140, 220, 380],
  backToBack: 120,
  heldT: 40,
  attack: 100,
  plainClear: [0, -150, -210, -250, -60],
  spinClear: [0, -170, 60, 60],
  wastedT: -130,
};
