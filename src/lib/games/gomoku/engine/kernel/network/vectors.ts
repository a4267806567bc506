// All the network's arithmetic, eight 16-bit numbers at a time. Arguments of type `usize` are
// addresses. A feature is active, and counts, where it is above 0.
import { CHANNELS, DISTANCES, NEURONS, POOL_SHRINK, VALUE_BITS } from '../../shared/network';

/** The bytes of one side's features, and also of its pools. */
export const VIEW: usize = 2 * CHANNELS;

export function add(sum: usize, addend: usize, count: i32): void {
  for (let at: usize = 0; at < <usize>count * 2; at += 16) {
    v128.store(sum + at, i16x8.add(v128.load(sum + at), v128.load(addend + at)));
  }
}

function active(features: v128): v128 {
  return i16x8.max_s(features, i16x8.splat(0));
}

function squares(features: v128): v128 {
  const kept = active(features);
  return i32x4.dot_i16x8_s(kept, kept);
}

function total(lanes: v128): i32 {
  const halves = i32x4.add(lanes, i32x4.shuffle(lanes, lanes, 2, 3, 0, 1));
  return i32x4.extract_lane(halves, 0) + i32x4.extract_lane(halves, 1);
}

/** In the pools, the squares of one side's features at `after` take the place of those at `before`. */
export function repool(pools: usize, before: usize, after: usize): void {
  for (let at: usize = 0; at < VIEW; at += 16) {
    const change = i32x4.sub(squares(v128.load(after + at)), squares(v128.load(before + at)));
    v128.store(pools + at, i32x4.add(v128.load(pools + at), change));
  }
}

/** Writes one side's features with two rows exchanged for two others, and pools them anew. */
// prettier-ignore
export function exchangeRows(
  pools: usize, before: usize, after: usize, lost: usize, gained: usize, alsoLost: usize, alsoGained: usize,
): void {
  // Written out, as WebAssembly checks for an interrupt at each turn of a loop.
  inline.always(exchangeEight(0, pools, before, after, lost, gained, alsoLost, alsoGained));
  inline.always(exchangeEight(16, pools, before, after, lost, gained, alsoLost, alsoGained));
  inline.always(exchangeEight(32, pools, before, after, lost, gained, alsoLost, alsoGained));
  inline.always(exchangeEight(48, pools, before, after, lost, gained, alsoLost, alsoGained));
}

// prettier-ignore
function exchangeEight(
  at: usize, pools: usize, before: usize, after: usize, lost: usize, gained: usize, alsoLost: usize, alsoGained: usize,
): void {
  const was = v128.load(before + at);
  const first = i16x8.sub(v128.load(gained + at), v128.load(lost + at));
  const second = i16x8.sub(v128.load(alsoGained + at), v128.load(alsoLost + at));
  const now = i16x8.add(was, i16x8.add(first, second));
  v128.store(after + at, now);
  v128.store(pools + at, i32x4.add(v128.load(pools + at), i32x4.sub(squares(now), squares(was))));
}

/** One side's pools, less those of the empty board, as the first layer's 16-bit inputs. */
export function shrinkPools(inputs: usize, pools: usize, empty: usize): void {
  for (let at: usize = 0; at < VIEW; at += 32) {
    const low = i32x4.sub(v128.load(pools + at), v128.load(empty + at));
    const high = i32x4.sub(v128.load(pools + at, 16), v128.load(empty + at, 16));
    const shift = VALUE_BITS + POOL_SHRINK;
    v128.store(
      inputs + at / 2,
      i16x8.narrow_i32x4_s(i32x4.shr_s(low, shift), i32x4.shr_s(high, shift)),
    );
  }
}

function products(weights: usize, a: v128, b: v128, c: v128, d: v128): v128 {
  return i32x4.add(
    i32x4.add(
      i32x4.dot_i16x8_s(v128.load(weights), a),
      i32x4.dot_i16x8_s(v128.load(weights, 16), b),
    ),
    i32x4.add(
      i32x4.dot_i16x8_s(v128.load(weights, 32), c),
      i32x4.dot_i16x8_s(v128.load(weights, 48), d),
    ),
  );
}

/** The sums of neighbouring lanes: two from `low`, then two from `high`. */
function pairSums(low: v128, high: v128): v128 {
  return i32x4.add(i32x4.shuffle(low, high, 0, 2, 4, 6), i32x4.shuffle(low, high, 1, 3, 5, 7));
}

/** A layer of `count` outputs over 32 inputs. Each sum is shifted right, and kept from `floor` up. */
// prettier-ignore
export function layer(
  outputs: usize, count: i32, inputs: usize, weights: usize, biases: usize, shift: i32, floor: i16,
): void {
  const a = v128.load(inputs), b = v128.load(inputs, 16), c = v128.load(inputs, 32), d = v128.load(inputs, 48);
  const row: usize = NEURONS * 2;
  for (let at: usize = 0; at < <usize>count * 2; at += 8, weights += 4 * row) {
    const low = pairSums(products(weights, a, b, c, d), products(weights + row, a, b, c, d));
    const high = pairSums(products(weights + 2 * row, a, b, c, d), products(weights + 3 * row, a, b, c, d));
    const bias = i32x4.shl(v128.load16x4_s(biases + at), VALUE_BITS);
    const sums = i32x4.shr_s(i32x4.add(pairSums(low, high), bias), shift);
    v128.store64_lane(outputs + at, i16x8.max_s(i16x8.narrow_i32x4_s(sums, sums), i16x8.splat(floor)), 0);
  }
}

function activeProducts(weights: usize, values: usize): v128 {
  // prettier-ignore
  return products(weights, active(v128.load(values)), active(v128.load(values, 16)), active(v128.load(values, 32)), active(v128.load(values, 48)));
}

/** The weighted sum of 32 neurons. */
export function weighNeurons(weights: usize, neurons: usize): i32 {
  return total(activeProducts(weights, neurons));
}

/** The weighted sum of a cell's active features. */
export function weighFeatures(weights: usize, features: usize): i32 {
  return total(
    i32x4.add(activeProducts(weights, features), activeProducts(weights + VIEW, features + VIEW)),
  );
}

function pairProducts(weights: usize, moreWeights: usize, one: usize, other: usize): v128 {
  const features = i16x8.add(active(v128.load(one)), active(v128.load(other)));
  return i32x4.dot_i16x8_s(i16x8.add(v128.load(weights), v128.load(moreWeights)), features);
}

/**
 * Weighs the first eight active features of each view, for the cells on either side along a line.
 * `centre` holds the address of a cell's record, and its neighbours' lie `stride` bytes apart. The
 * view at `own` in a record comes first, and each weight is the sum of two.
 */
export function weighLine(
  weights: usize,
  moreWeights: usize,
  centre: usize,
  stride: i32,
  own: usize,
): i32 {
  const other = VIEW - own;
  let sums = i32x4.splat(0);
  for (let distance = 1; distance <= DISTANCES; distance++, weights += 32, moreWeights += 32) {
    const ahead = load<usize>(centre + distance * stride);
    const behind = load<usize>(centre - distance * stride);
    sums = i32x4.add(sums, pairProducts(weights, moreWeights, ahead + own, behind + own));
    sums = i32x4.add(
      sums,
      pairProducts(weights + 16, moreWeights + 16, ahead + other, behind + other),
    );
  }
  return total(sums);
}
