// Which weights belong to a window, a move or a position. The trainer reads them the same way.
import {
  FIRST_BIASES,
  NEIGHBOUR_BLOCK,
  NEIGHBOUR_WEIGHTS,
  NEURONS,
  OFFSET_WEIGHTS,
  OFFSETS,
  ROWS,
} from '../../shared/network';
import { SHAPES } from '../../shared/shapes';
import { arrayAt } from '../arrays';
import * as board from '../board/board';
import { Cell, Side } from '../board/grid';
import { WINDOWS } from '../board/patterns';

/** By window. A window and its mirror image share a row. */
export const rowOf = arrayAt<u16>(memory.data(2 * WINDOWS));
export const windowOfRow = arrayAt<u16>(memory.data(2 * ROWS));

for (let before = 1, row = 0; before < 64; before++) {
  for (let after = 1; after <= before; after++, row++) {
    rowOf[before * 64 + after] = <u16>row;
    rowOf[after * 64 + before] = <u16>row;
    windowOfRow[row] = <u16>(before * 64 + after);
  }
}

/** So that two cells' difference tells their offset, which it does not on the narrower grid. */
function widen(cell: Cell): i32 {
  return cell + (cell & ~31);
}

const SPAN = 64;
const offsetKinds = arrayAt<u8>(memory.data(SPAN * SPAN));
for (let index = 0; index < SPAN * SPAN; index++) {
  const across = min(5, abs((index % SPAN) - SPAN / 2));
  const down = min(5, abs(index / SPAN - SPAN / 2));
  const longer = max(across, down);
  offsetKinds[index] = <u8>((longer * (longer + 1)) / 2 + min(across, down));
}

/** For a move's offset from `stone`, which was placed `ago` stones before the last. */
export function offsetWeight(cell: Cell, stone: Cell, ago: i32, defending: bool): i32 {
  const kind = <i32>offsetKinds[(SPAN / 2) * (SPAN + 1) + widen(cell) - widen(stone)];
  return OFFSET_WEIGHTS + (<i32>defending * 2 + ago) * OFFSETS + kind;
}

export function firstBiases(side: Side, defending: bool): i32 {
  return FIRST_BIASES + (board.roleOf(side) * 2 + <i32>defending) * NEURONS;
}

/** By the shape that the mover (`whose` is 0) or the opponent (1) would make along a line. */
export function neighbourWeights(cell: Cell, side: Side, whose: i32, direction: i32): i32 {
  const shape = board.shape(cell, side ^ whose, direction);
  return NEIGHBOUR_WEIGHTS + (whose * SHAPES + shape) * NEIGHBOUR_BLOCK;
}
