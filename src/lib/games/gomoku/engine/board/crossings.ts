// A crossing is the four shapes that meet on a cell, in any order. Its threat says what a stone
// there would force, and its number is the key to the learned weights.
import { FIVE, FOUL, FOUR, NARROW_TWO, OPEN_FOUR, OPEN_THREE, SPLIT_THREE } from './patterns';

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

/** Four shapes of four bits each, one for each direction. */
export const CODES = 1 << 16;

function shapeIn(code: number, direction: number): number {
  return (code >> (direction * 4)) & 15;
}

export function isThree(shape: number): boolean {
  return shape === SPLIT_THREE || shape === OPEN_THREE;
}

/** With `restricted`, a double three is only a suspect: `isForbidden` has the last word. */
export function threatOf(shapes: number[], restricted: boolean): number {
  if (shapes.includes(FIVE)) return MAKES_FIVE;
  const fours = shapes.filter((shape) => shape >= FOUR).length;
  const threes = shapes.filter(isThree).length;
  if (restricted && (fours > 1 || shapes.includes(FOUL))) return FORBIDDEN;
  if (fours === 0) return threes > 1 ? DOUBLE_THREE : QUIET;
  if (restricted && threes > 1) return FOUR_THREE;
  if (fours > 1 || shapes.includes(OPEN_FOUR)) return WINNING_FOUR;
  if (threes > 0) return FOUR_THREE;
  return shapes.some((shape) => shape >= NARROW_TWO && shape < FOUR) ? BUILDING_FOUR : PLAIN_FOUR;
}

/** Each crossing's shapes, from the strongest down. Crossing 0 is dead on all four lines. */
export const CROSSINGS: number[][] = [];

/** By code, then again for Black in Renju: the crossing times eight, plus the threat. */
export const MEANINGS = new Uint16Array(2 * CODES);

/** The code with one pair of neighbours put in order, which is a smaller number, or itself. */
function moreSorted(code: number): number {
  for (let direction = 0; direction < 3; direction++) {
    const low = shapeIn(code, direction);
    const high = shapeIn(code, direction + 1);
    if (low < high) return code ^ (((low ^ high) * 0x11) << (direction * 4));
  }
  return code;
}

for (let code = 0; code < CODES; code++) {
  const known = moreSorted(code);
  if (known < code) {
    MEANINGS[code] = MEANINGS[known];
    MEANINGS[CODES + code] = MEANINGS[CODES + known];
    continue;
  }
  const shapes = [0, 1, 2, 3].map((direction) => shapeIn(code, direction));
  const crossing = CROSSINGS.push(shapes) - 1;
  MEANINGS[code] = crossing * 8 + threatOf(shapes, false);
  const threat = threatOf(shapes, true);
  const worthless = threat === FORBIDDEN || threat === DOUBLE_THREE;
  MEANINGS[CODES + code] = (worthless ? 0 : crossing * 8) + threat;
}
