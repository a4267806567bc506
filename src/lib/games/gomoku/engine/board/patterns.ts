// A shape is what a stone on an empty cell would make along one line. Each shape is defined by what
// one more stone can turn it into, so the tables follow from the rule for five alone.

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

/** What six or more in a row count as. */
export type Overline = 'wins' | 'nothing' | 'foul';

/** Cells looked at on each side: four for a five, and one more to see an overline. */
export const REACH = 5;

/**
 * One side of a line as one colour sees it, in six bits: its stones from the nearest cell outwards,
 * then a closing 1 where the opponent, the edge or the reach ends it.
 */
function halfOf(own: number, blocked: number): number {
  const ends = blocked | (1 << REACH);
  const end = ends & -ends;
  return (own & (end - 1)) | end;
}

function mirror(bits: number): number {
  let mirrored = 0;
  for (let bit = 0; bit < REACH; bit++) mirrored |= ((bits >> bit) & 1) << (REACH - 1 - bit);
  return mirrored;
}

/** From five black bits and five white bits to Black's half, and White's 16 bits higher. */
function halvesTable(orient: (bits: number) => number, shift: number): Int32Array {
  return Int32Array.from({ length: 1024 }, (_, bits) => {
    const black = orient(bits & 31);
    const white = orient(bits >> 5);
    return (halfOf(black, white) | (halfOf(white, black) << 16)) << shift;
  });
}

const BEFORE = halvesTable(mirror, 6);
const AFTER = halvesTable((bits) => bits, 0);

export const WINDOWS = 64 * 64;

/** The window around one bit of a line: Black's in the low 16 bits, White's in the high. */
export function windowsAt(black: number, white: number, bit: number): number {
  const before = ((black >> (bit - REACH)) & 31) | (((white >> (bit - REACH)) & 31) << 5);
  const after = ((black >> (bit + 1)) & 31) | (((white >> (bit + 1)) & 31) << 5);
  return BEFORE[before] | AFTER[after];
}

export interface PatternTable {
  /** By window. */
  shapes: Uint8Array;
  /** By window: the cells that would then make five, as bits with the centre at `REACH`. */
  completions: Uint16Array;
}

function stonesInARow(half: number): number {
  let count = 0;
  while (half >> count > 1 && (half >> count) & 1) count++;
  return count;
}

function isRoom(half: number, distance: number): boolean {
  return half >> distance > 0 && !((half >> (distance - 1)) & 1);
}

/** `ways[shape]` counts the cells where one more stone makes that shape. */
function shapeFromWays(ways: Uint8Array): number {
  if (ways[FIVE]) return ways[FIVE] > 1 ? OPEN_FOUR : FOUR;
  if (ways[OPEN_FOUR]) return ways[OPEN_FOUR] > 1 ? OPEN_THREE : SPLIT_THREE;
  if (ways[FOUR]) return THREE;
  const threes = ways[OPEN_THREE] + ways[SPLIT_THREE];
  if (threes) return threes > 3 ? OPEN_TWO : threes > 2 ? SPLIT_TWO : NARROW_TWO;
  if (ways[THREE]) return ways[THREE] > 3 ? WIDE_TWO : TWO;
  const twos = ways[OPEN_TWO] + ways[SPLIT_TWO] + ways[NARROW_TWO];
  if (twos) return twos > 4 ? OPEN_ONE : NARROW_ONE;
  return ways[TWO] + ways[WIDE_TWO] ? ONE : DEAD;
}

export function buildPatterns(overline: Overline): PatternTable {
  const shapes = new Uint8Array(WINDOWS);
  const completions = new Uint16Array(WINDOWS);
  const ways = new Uint8Array(SHAPES);
  const long = { wins: FIVE, nothing: DEAD, foul: FOUL }[overline];

  // A stone only ever raises a window's number, so going down meets its results first.
  for (let window = WINDOWS - 1; window >= 0; window--) {
    const before = window >> 6;
    const after = window & 63;
    const length = stonesInARow(before) + 1 + stonesInARow(after);
    if (length >= 5) {
      shapes[window] = length === 5 ? FIVE : long;
      continue;
    }
    ways.fill(0);
    for (let offset = -4; offset <= 4; offset++) {
      const distance = Math.abs(offset);
      if (offset === 0 || !isRoom(offset < 0 ? before : after, distance)) continue;
      const next = shapes[window | (1 << (distance - 1 + (offset < 0 ? 6 : 0)))];
      ways[next]++;
      if (next === FIVE) completions[window] |= 1 << (REACH + offset);
    }
    const twoFours = ways[FIVE] > 1 && length < 4;
    shapes[window] = twoFours && overline === 'foul' ? FOUL : shapeFromWays(ways);
  }
  return { shapes, completions };
}
