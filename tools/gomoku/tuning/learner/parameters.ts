// The network's weights as floats, in the order of its file, with their gradient and Adam's moments.
import { addressOf, arrayAt } from '../../../../src/lib/games/gomoku/engine/kernel/arrays';
import { shapes, WINDOWS } from '../../../../src/lib/games/gomoku/engine/kernel/board/patterns';
import { windowOfRow } from '../../../../src/lib/games/gomoku/engine/kernel/network/layout';
import { ROLES } from '../../../../src/lib/games/gomoku/engine/shared/grid';
import {
  FEATURES,
  FIRST_WEIGHTS,
  NEIGHBOUR_WEIGHTS,
  OFFSET_WEIGHTS,
  ROW_FEATURES,
  ROWS,
  SHAPE_FEATURES,
  VALUE_BITS,
  WEIGHTS,
} from '../../../../src/lib/games/gomoku/engine/shared/network';
import { SHAPES } from '../../../../src/lib/games/gomoku/engine/shared/shapes';
import { addTo } from './floats';

export const values = arrayAt<f32>(memory.data(4 * WEIGHTS, 16));
export const slopes = arrayAt<f32>(memory.data(4 * WEIGHTS, 16));
const means = arrayAt<f32>(memory.data(4 * WEIGHTS, 16));
const squares = arrayAt<f32>(memory.data(4 * WEIGHTS, 16));
let steps = 0;

/** By role and row: all that a window adds to its cell. Its gradient lies `ROW_SLOPES` bytes on. */
export const ROW_SLOPES: usize = 4 * ROLES * ROWS * FEATURES;
const MERGED = memory.data(2 * <i32>ROW_SLOPES, 16);

export function rowAddress(role: i32, row: i32): usize {
  return MERGED + <usize>(role * ROWS + row) * 4 * FEATURES;
}

export function valueAt(index: i32): usize {
  return addressOf(values, index);
}

export function slopeAt(index: i32): usize {
  return addressOf(slopes, index);
}

function shapeFeatures(owner: i32, role: i32, row: i32): i32 {
  return (
    SHAPE_FEATURES + (owner * SHAPES + <i32>shapes[role * WINDOWS + windowOfRow[row]]) * FEATURES
  );
}

/** A row's rounding error would add up over the board, so training sees it as the kernel will. */
function rounded(index: i32): v128 {
  return f32x4.nearest(f32x4.mul(v128.load(valueAt(index)), f32x4.splat(<f32>(1 << VALUE_BITS))));
}

export function mergeRows(): void {
  const unit = f32x4.splat(1 / <f32>(1 << VALUE_BITS));
  for (let row = 0; row < ROWS; row++) {
    for (let role = 0; role < ROLES; role++) {
      const own = shapeFeatures(role, role, row);
      const common = shapeFeatures(ROLES, role, row);
      for (let feature = 0; feature < FEATURES; feature += 4) {
        const byShape = f32x4.add(rounded(own + feature), rounded(common + feature));
        const sum = f32x4.add(rounded(ROW_FEATURES + row * FEATURES + feature), byShape);
        v128.store(rowAddress(role, row) + feature * 4, f32x4.mul(sum, unit));
      }
    }
  }
}

function splitRowSlopes(): void {
  for (let row = 0; row < ROWS; row++) {
    for (let role = 0; role < ROLES; role++) {
      const own = shapeFeatures(role, role, row);
      const common = shapeFeatures(ROLES, role, row);
      for (let feature = 0; feature < FEATURES; feature += 4) {
        const merged = rowAddress(role, row) + ROW_SLOPES + feature * 4;
        const slope = v128.load(merged);
        v128.store(merged, f32x4.splat(0));
        addTo(slopeAt(ROW_FEATURES + row * FEATURES + feature), slope);
        addTo(slopeAt(own + feature), slope);
        addTo(slopeAt(common + feature), slope);
      }
    }
  }
}

const MEAN_PACE: f32 = 0.1;
const SQUARE_PACE: f32 = 0.002;

function towards(from: v128, to: v128, pace: f32): v128 {
  return f32x4.add(from, f32x4.mul(f32x4.sub(to, from), f32x4.splat(pace)));
}

/** Adam with decoupled decay. A gradient far below `noise` moves its weight little. */
function descend(from: i32, to: i32, rate: f32, decay: f32, noise: f32): void {
  const warmth = f32x4.splat(1 / (1 - Mathf.pow(1 - SQUARE_PACE, <f32>steps)));
  for (let index = from; index < to; index += 4) {
    const slope = v128.load(slopeAt(index));
    const mean = towards(v128.load(addressOf(means, index)), slope, MEAN_PACE);
    const square = towards(
      v128.load(addressOf(squares, index)),
      f32x4.mul(slope, slope),
      SQUARE_PACE,
    );
    const push = f32x4.div(
      mean,
      f32x4.add(f32x4.sqrt(f32x4.mul(square, warmth)), f32x4.splat(noise)),
    );
    const kept = f32x4.mul(v128.load(valueAt(index)), f32x4.splat(1 - decay));
    v128.store(valueAt(index), f32x4.sub(kept, f32x4.mul(push, f32x4.splat(rate))));
    v128.store(addressOf(means, index), mean);
    v128.store(addressOf(squares, index), square);
    // Not 0, or an unused weight's moments would sink to subnormal numbers, which are slow.
    v128.store(slopeAt(index), f32x4.splat(1e-15));
  }
}

/** Moves every weight against its gradient. Most rows are rare, so they move least and decay most. */
export function step(rate: f32): void {
  steps++;
  splitRowSlopes();
  descend(ROW_FEATURES, SHAPE_FEATURES, 0.2 * rate, 0.05 * rate, 0.02);
  descend(SHAPE_FEATURES, FIRST_WEIGHTS, 0.5 * rate, 0.01 * rate, 1e-5);
  descend(FIRST_WEIGHTS, NEIGHBOUR_WEIGHTS, rate, 0.01 * rate, 1e-5);
  descend(NEIGHBOUR_WEIGHTS, OFFSET_WEIGHTS, 0.5 * rate, 0.01 * rate, 1e-5);
  descend(OFFSET_WEIGHTS, WEIGHTS, rate, 0.01 * rate, 1e-5);
}
