/** Falling is timed in parts of a tick, since most levels take no whole number of ticks a row. */
export const PARTS_PER_TICK = 10_000;

/** (0.8 − 0.007(L − 1))^(L − 1) seconds a row at level L, until that reaches 20 rows a tick. */
const PARTS_PER_ROW = [
  600000, 475800, 370678, 283637, 213118, 157202, 113806, 80841, 56329, 38491, 25786, 16931, 10892,
  6864, 4235, 2558, 1512, 874, 500,
];

export function partsPerRow(level: number): number {
  return PARTS_PER_ROW[Math.min(level, PARTS_PER_ROW.length) - 1];
}

/** At 20 rows a tick, a piece is never seen in the air. */
export function fallsAtOnce(level: number): boolean {
  return level >= PARTS_PER_ROW.length;
}
