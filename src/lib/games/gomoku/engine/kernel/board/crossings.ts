// What the four shapes that meet on a cell amount to.
import {
  BUILDING_FOUR,
  DOUBLE_THREE,
  FIVE,
  FORBIDDEN,
  FOUL,
  FOUR,
  FOUR_THREE,
  MAKES_FIVE,
  NARROW_TWO,
  OPEN_FOUR,
  OPEN_THREE,
  PLAIN_FOUR,
  QUIET,
  SPLIT_THREE,
  WINNING_FOUR,
} from '../../shared/shapes';
import { arrayAt } from '../arrays';

/** A code is four shapes of four bits each, one for each direction. */
export const CODES = 1 << 16;

/** By code, then again for Black in Renju. */
export const threats = arrayAt<u8>(memory.data(2 * CODES));

export function isThree(shape: i32): bool {
  return shape === SPLIT_THREE || shape === OPEN_THREE;
}

/** With `restricted`, a double three is only a suspect: `isForbidden` has the last word. */
function threatOf(code: i32, restricted: bool): i32 {
  let present = 0;
  let fours = 0;
  let threes = 0;
  let builds = false;
  for (let direction = 0; direction < 4; direction++) {
    const shape = (code >> (direction * 4)) & 15;
    present |= 1 << shape;
    if (shape >= FOUR) fours++;
    else if (shape >= NARROW_TWO) builds = true;
    if (isThree(shape)) threes++;
  }
  if (present & (1 << FIVE)) return MAKES_FIVE;
  if (restricted && (fours > 1 || present & (1 << FOUL))) return FORBIDDEN;
  if (fours === 0) return threes > 1 ? DOUBLE_THREE : QUIET;
  if (restricted && threes > 1) return FOUR_THREE;
  if (fours > 1 || present & (1 << OPEN_FOUR)) return WINNING_FOUR;
  if (threes > 0) return FOUR_THREE;
  return builds ? BUILDING_FOUR : PLAIN_FOUR;
}

for (let code = 0; code < CODES; code++) {
  threats[code] = <u8>threatOf(code, false);
  threats[CODES + code] = <u8>threatOf(code, true);
}
