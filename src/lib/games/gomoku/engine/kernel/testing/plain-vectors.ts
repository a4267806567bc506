// `kernel/network/vectors.ts` one number at a time, for the tests to compile in its place.
import {
  CHANNELS,
  DISTANCES,
  FEATURES,
  NEIGHBOUR_CHANNELS,
  NEURONS,
  POOL_SHRINK,
  VALUE_BITS,
} from '../../shared/network';

export const VIEW: usize = 2 * CHANNELS;

function short(run: usize, index: i32): i32 {
  return load<i16>(run + 2 * index);
}

function active(run: usize, index: i32): i32 {
  return max(0, short(run, index));
}

function saturate(value: i32): i32 {
  return max(-32768, min(32767, value));
}

export function add(sum: usize, addend: usize, count: i32): void {
  for (let index = 0; index < count; index++)
    store<i16>(sum + 2 * index, short(sum, index) + short(addend, index));
}

export function repool(pools: usize, before: usize, after: usize): void {
  for (let index = 0; index < CHANNELS; index++) {
    const pool = pools + 4 * (index >> 1);
    const was = active(before, index);
    const now = active(after, index);
    store<i32>(pool, load<i32>(pool) + now * now - was * was);
  }
}

// prettier-ignore
export function exchangeRows(
  pools: usize, before: usize, after: usize, lost: usize, gained: usize, alsoLost: usize, alsoGained: usize,
): void {
  for (let index = 0; index < CHANNELS; index++) {
    const gain = short(gained, index) + short(alsoGained, index);
    const loss = short(lost, index) + short(alsoLost, index);
    store<i16>(after + 2 * index, short(before, index) + gain - loss);
  }
  repool(pools, before, after);
}

export function shrinkPools(inputs: usize, pools: usize, empty: usize): void {
  for (let index = 0; index < CHANNELS / 2; index++) {
    const pool = load<i32>(pools + 4 * index) - load<i32>(empty + 4 * index);
    store<i16>(inputs + 2 * index, saturate(pool >> (VALUE_BITS + POOL_SHRINK)));
  }
}

// prettier-ignore
export function layer(
  outputs: usize, count: i32, inputs: usize, weights: usize, biases: usize, shift: i32, floor: i16,
): void {
  for (let output = 0; output < count; output++) {
    let sum = short(biases, output) << VALUE_BITS;
    for (let input = 0; input < NEURONS; input++) {
      sum += short(weights, output * NEURONS + input) * short(inputs, input);
    }
    store<i16>(outputs + 2 * output, max<i32>(floor, saturate(sum >> shift)));
  }
}

function weigh(weights: usize, values: usize, count: i32): i32 {
  let sum = 0;
  for (let index = 0; index < count; index++) sum += short(weights, index) * active(values, index);
  return sum;
}

export function weighNeurons(weights: usize, neurons: usize): i32 {
  return weigh(weights, neurons, NEURONS);
}

export function weighFeatures(weights: usize, features: usize): i32 {
  return weigh(weights, features, FEATURES);
}

export function weighLine(
  weights: usize,
  moreWeights: usize,
  centre: usize,
  stride: i32,
  own: usize,
): i32 {
  let sum = 0;
  let index = 0;
  for (let distance = 1; distance <= DISTANCES; distance++) {
    for (let whose = 0; whose < 2; whose++) {
      const view = whose === 0 ? own : VIEW - own;
      const ahead = load<usize>(centre + distance * stride) + view;
      const behind = load<usize>(centre - distance * stride) + view;
      for (let channel = 0; channel < NEIGHBOUR_CHANNELS; channel++, index++) {
        const weight = short(weights, index) + short(moreWeights, index);
        sum += weight * (active(ahead, channel) + active(behind, channel));
      }
    }
  }
  return sum;
}
