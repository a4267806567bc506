import { ROLES } from '../../shared/grid';
import { FEATURES, ROW_FEATURES, ROWS, SHAPE_FEATURES, WEIGHTS } from '../../shared/network';
import { SHAPES } from '../../shared/shapes';
import { addressOf, arrayAt } from '../arrays';
import { shapes, WINDOWS } from '../board/patterns';
import { windowOfRow } from './layout';
import { add } from './vectors';

/** The host copies `network.bin` here, and then calls `adoptWeights`. */
export const weights = arrayAt<i16>(memory.data(2 * WEIGHTS, 16));
/** By role, row and feature: all that a window adds to its cell. */
const rows = arrayAt<i16>(memory.data(2 * ROLES * ROWS * FEATURES, 16));

export function weightAddress(index: i32): usize {
  return addressOf(weights, index);
}

export function rowAddress(role: i32, row: i32): usize {
  return addressOf(rows, (role * ROWS + row) * FEATURES);
}

export function adoptWeights(): void {
  for (let role = 0; role < ROLES; role++) {
    for (let row = 0; row < ROWS; row++) {
      const shape = <i32>shapes[role * WINDOWS + windowOfRow[row]];
      const sum = rowAddress(role, row);
      memory.copy(sum, weightAddress(ROW_FEATURES + row * FEATURES), 2 * FEATURES);
      add(sum, weightAddress(SHAPE_FEATURES + (role * SHAPES + shape) * FEATURES), FEATURES);
      add(sum, weightAddress(SHAPE_FEATURES + (ROLES * SHAPES + shape) * FEATURES), FEATURES);
    }
  }
}
