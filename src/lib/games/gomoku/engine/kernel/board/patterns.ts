// Each shape is defined by what one more stone can turn it into, so the tables follow from the rule
// for five alone.
import { RENJU, ROLES, STANDARD } from '../../shared/grid';
import {
  DEAD,
  FIVE,
  FOUL,
  FOUR,
  NARROW_ONE,
  NARROW_TWO,
  ONE,
  OPEN_FOUR,
  OPEN_ONE,
  OPEN_THREE,
  OPEN_TWO,
  SHAPES,
  SPLIT_THREE,
  SPLIT_TWO,
  THREE,
  TWO,
  WIDE_TWO,
} from '../../shared/shapes';
import { addressOf, arrayAt } from '../arrays';

/** Cells looked at on each side: four for a five, and one more to see an overline. */
export const REACH = 5;
/** Those cells as bits, with the centre at `REACH`. */
export const WITHIN_REACH = 0b11111011111;
export const WINDOWS = 64 * 64;

/** By role and window. */
export const shapes = arrayAt<u8>(memory.data(ROLES * WINDOWS));
/** By role and window: the cells that would then make five, as bits with the centre at `REACH`. */
export const completions = arrayAt<u16>(memory.data(2 * ROLES * WINDOWS));

/** From five black bits and five white bits to Black's half, and White's 16 bits higher. */
const halvesBefore = arrayAt<i32>(memory.data(4 * 1024));
const halvesAfter = arrayAt<i32>(memory.data(4 * 1024));
/** By shape: on how many cells one more stone makes it. */
const ways = arrayAt<u8>(memory.data(SHAPES));

/**
 * One side of a line as one colour sees it, in six bits: its stones from the nearest cell outwards,
 * then a closing 1 where the opponent, the edge or the reach ends it.
 */
function halfOf(own: i32, blocked: i32): i32 {
  const ends = blocked | (1 << REACH);
  const end = ends & -ends;
  return (own & (end - 1)) | end;
}

function halvesOf(black: i32, white: i32): i32 {
  return halfOf(black, white) | (halfOf(white, black) << 16);
}

function mirror(bits: i32): i32 {
  let mirrored = 0;
  for (let bit = 0; bit < REACH; bit++) mirrored |= ((bits >> bit) & 1) << (REACH - 1 - bit);
  return mirrored;
}

for (let bits = 0; bits < 1024; bits++) {
  halvesBefore[bits] = halvesOf(mirror(bits & 31), mirror(bits >> 5)) << 6;
  halvesAfter[bits] = halvesOf(bits & 31, bits >> 5);
}

/** The window around one bit of a line: Black's in the low 16 bits, White's in the high. */
export function windowsAt(black: i32, white: i32, bit: i32): i32 {
  const before = ((black >> (bit - REACH)) & 31) | (((white >> (bit - REACH)) & 31) << 5);
  const after = ((black >> (bit + 1)) & 31) | (((white >> (bit + 1)) & 31) << 5);
  return halvesBefore[before] | halvesAfter[after];
}

function stonesInARow(half: i32): i32 {
  let count = 0;
  while (half >> count > 1 && (half >> count) & 1) count++;
  return count;
}

function isRoom(half: i32, distance: i32): bool {
  return half >> distance > 0 && !((half >> (distance - 1)) & 1);
}

function shapeFromWays(): i32 {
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

function buildPatterns(role: i32): void {
  // What six or more in a row count as.
  const overline = role === STANDARD ? DEAD : role === RENJU ? FOUL : FIVE;
  const first = role * WINDOWS;
  // A stone only ever raises a window's number, so going down meets its results first.
  for (let window = first + WINDOWS - 1; window >= first; window--) {
    const before = (window >> 6) & 63;
    const after = window & 63;
    const length = stonesInARow(before) + 1 + stonesInARow(after);
    if (length >= 5) {
      shapes[window] = <u8>(length === 5 ? FIVE : overline);
      continue;
    }
    memory.fill(addressOf(ways), 0, SHAPES);
    for (let offset = -4; offset <= 4; offset++) {
      const distance = abs(offset);
      if (offset === 0 || !isRoom(offset < 0 ? before : after, distance)) continue;
      const next = <i32>shapes[window | (1 << (distance - 1 + (offset < 0 ? 6 : 0)))];
      ways[next]++;
      const bit = 1 << (REACH + offset);
      if (next === FIVE) completions[window] |= <u16>bit;
    }
    const twoFours = ways[FIVE] > 1 && length < 4;
    shapes[window] = <u8>(twoFours && overline === FOUL ? FOUL : shapeFromWays());
  }
}

for (let role = 0; role < ROLES; role++) buildPatterns(role);
