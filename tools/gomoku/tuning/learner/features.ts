// The kernel's features in floats, worked out afresh for each position, and their gradient. Here the
// mover's view comes first, whatever their colour.
import { addressOf, arrayAt } from '../../../../src/lib/games/gomoku/engine/kernel/arrays';
import * as board from '../../../../src/lib/games/gomoku/engine/kernel/board/board';
import { Cell, Side } from '../../../../src/lib/games/gomoku/engine/kernel/board/grid';
import { rowOf } from '../../../../src/lib/games/gomoku/engine/kernel/network/layout';
import { CELLS } from '../../../../src/lib/games/gomoku/engine/shared/grid';
import {
  CHANNELS,
  FEATURES,
  POOL_SHRINK,
  POOLS,
} from '../../../../src/lib/games/gomoku/engine/shared/network';
import { addTo, zero } from './floats';
import { ROW_SLOPES, rowAddress } from './parameters';

const VIEW: usize = 4 * CHANNELS;
const POOL_SCALE: f32 = 1 / <f32>(1 << POOL_SHRINK);

/** By cell: its features, none below 0. One more cell at the end is blank, and stands for a stone. */
const FEATURE_VALUES = memory.data(4 * FEATURES * (CELLS + 1), 16);
/** Where the gradient of a cell's features lies, counted from the features. */
export const featureSlopes = memory.data(4 * FEATURES * (CELLS + 1), 16) - FEATURE_VALUES;
/** By cell, and then the mover's four directions and the opponent's: the address of the row. */
const rows = arrayAt<usize>(memory.data(4 * 8 * CELLS));
/** By feature: the sum of its squares, or the gradient of that. */
const byFeature = arrayAt<f32>(memory.data(4 * FEATURES, 16));

export function featuresOf(cell: Cell): usize {
  return FEATURE_VALUES + <usize>(board.isEmpty(cell) ? cell : CELLS) * 2 * VIEW;
}

function sumOfFour(a: usize, b: usize, c: usize, d: usize, at: usize): v128 {
  return f32x4.add(
    f32x4.add(v128.load(a + at), v128.load(b + at)),
    f32x4.add(v128.load(c + at), v128.load(d + at)),
  );
}

export function pool(pools: StaticArray<f32>, side: Side): void {
  zero(addressOf(byFeature), FEATURES);
  for (let cell = 0; cell < CELLS; cell++) {
    if (!board.isEmpty(cell)) continue;
    const first = cell * 8;
    for (let direction = 0; direction < 4; direction++) {
      const windows = rotr(board.windowsOf(cell, direction), side * 16);
      rows[first + direction] = rowAddress(board.roleOf(side), rowOf[windows & 0xffff]);
      rows[first + 4 + direction] = rowAddress(board.roleOf(side ^ 1), rowOf[windows >> 16]);
    }
    const features = featuresOf(cell);
    // prettier-ignore
    const a = rows[first], b = rows[first + 1], c = rows[first + 2], d = rows[first + 3],
      e = rows[first + 4], f = rows[first + 5], g = rows[first + 6], h = rows[first + 7];
    for (let at: usize = 0; at < 2 * VIEW; at += 16) {
      const sum = f32x4.add(sumOfFour(a, b, c, d, at), sumOfFour(e, f, g, h, at ^ VIEW));
      const active = f32x4.pmax(sum, f32x4.splat(0));
      v128.store(features + at, active);
      addTo(addressOf(byFeature) + at, f32x4.mul(active, active));
    }
  }
  for (let index = 0; index < POOLS; index++) {
    pools[index] = (byFeature[2 * index] + byFeature[2 * index + 1]) * POOL_SCALE;
  }
}

function addToFour(a: usize, b: usize, c: usize, d: usize, at: usize, slope: v128): void {
  addTo(a + at, slope);
  addTo(b + at, slope);
  addTo(c + at, slope);
  addTo(d + at, slope);
}

/** Passes the gradient of the last pools, and what the policy has left on the cells, to the rows. */
export function unpool(poolSlopes: StaticArray<f32>): void {
  for (let feature = 0; feature < FEATURES; feature++) {
    byFeature[feature] = 2 * POOL_SCALE * poolSlopes[feature >> 1];
  }
  const none = f32x4.splat(0);
  for (let cell = 0; cell < CELLS; cell++) {
    if (!board.isEmpty(cell)) continue;
    const first = cell * 8;
    const features = featuresOf(cell);
    // prettier-ignore
    const a = rows[first], b = rows[first + 1], c = rows[first + 2], d = rows[first + 3],
      e = rows[first + 4], f = rows[first + 5], g = rows[first + 6], h = rows[first + 7];
    for (let at: usize = 0; at < 2 * VIEW; at += 16) {
      const value = v128.load(features + at);
      const pooled = f32x4.mul(value, v128.load(addressOf(byFeature) + at));
      const whole = f32x4.add(pooled, v128.load(features + featureSlopes + at));
      const slope = v128.and(whole, f32x4.gt(value, none));
      v128.store(features + featureSlopes + at, none);
      addToFour(a, b, c, d, ROW_SLOPES + at, slope);
      addToFour(e, f, g, h, ROW_SLOPES + (at ^ VIEW), slope);
    }
  }
}
