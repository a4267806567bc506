// The kernel's policy in floats, and its gradient.
import { addressOf, arrayAt } from '../../../../src/lib/games/gomoku/engine/kernel/arrays';
import * as board from '../../../../src/lib/games/gomoku/engine/kernel/board/board';
import {
  Cell,
  MAX_POINTS,
  Side,
  stepOf,
} from '../../../../src/lib/games/gomoku/engine/kernel/board/grid';
import {
  neighbourWeights,
  offsetWeight,
} from '../../../../src/lib/games/gomoku/engine/kernel/network/layout';
import * as lists from '../../../../src/lib/games/gomoku/engine/kernel/search/moves';
import {
  CHANNELS,
  CONTENDERS_WITHIN,
  DISTANCES,
  FEATURES,
  NEIGHBOUR_CHANNELS,
  TASTE_BIASES,
  TASTE_WEIGHTS,
} from '../../../../src/lib/games/gomoku/engine/shared/network';
import { RATING_SCALE } from '../../../../src/lib/games/gomoku/engine/shared/score';
import { featureSlopes, featuresOf } from './features';
import { addScaled, addTo, dot } from './floats';
import { Layer } from './layer';
import { slopeAt, slopes, valueAt, values } from './parameters';

/** How much the policy's loss counts beside the value's. */
const SHARE: f32 = 0.2;

const taste = new Layer(FEATURES, TASTE_WEIGHTS, false);
/** By move: its logit after the first look, and its odds after the second. */
const logits = arrayAt<f32>(memory.data(4 * MAX_POINTS));
const odds = arrayAt<f32>(memory.data(4 * MAX_POINTS));
const SUMS = memory.data(16, 16);
const ONES = memory.data<f32>([1, 1, 1, 1], 16);

function nearness(cell: Cell, ago: i32, defending: bool): i32 {
  return offsetWeight(cell, board.moveAt(board.height - ago), ago, defending);
}

/** The second look at a move. With a `slope`, it passes that back instead. */
function neighbours(cell: Cell, side: Side, slope: f32): f32 {
  const slopes = f32x4.splat(slope);
  v128.store(SUMS, f32x4.splat(0));
  for (let direction = 0; direction < 4; direction++) {
    let making = neighbourWeights(cell, side, 0, direction);
    let spoiling = neighbourWeights(cell, side, 1, direction);
    for (let distance = 1; distance <= DISTANCES; distance++) {
      const ahead = featuresOf(cell + distance * stepOf(direction));
      const behind = featuresOf(cell - distance * stepOf(direction));
      for (
        let channel = 0;
        channel < 2 * NEIGHBOUR_CHANNELS;
        channel += 4, making += 4, spoiling += 4
      ) {
        const at = <usize>(
          (4 * ((channel / NEIGHBOUR_CHANNELS) * CHANNELS + (channel % NEIGHBOUR_CHANNELS)))
        );
        const features = f32x4.add(v128.load(ahead + at), v128.load(behind + at));
        const weights = f32x4.add(v128.load(valueAt(making)), v128.load(valueAt(spoiling)));
        if (slope === 0) addTo(SUMS, f32x4.mul(features, weights));
        else {
          addTo(slopeAt(making), f32x4.mul(features, slopes));
          addTo(slopeAt(spoiling), f32x4.mul(features, slopes));
          addTo(ahead + featureSlopes + at, f32x4.mul(weights, slopes));
          addTo(behind + featureSlopes + at, f32x4.mul(weights, slopes));
        }
      }
    }
  }
  return dot(SUMS, ONES, 4);
}

/** Minus the log-probability of the best move, which must be among those that the search lists. */
export function policyLoss(
  first: Layer,
  side: Side,
  defending: bool,
  best: Cell,
  learning: bool,
): f32 {
  const start = lists.start();
  const count = (defending ? lists.defences(side) : lists.nearStones()) - start;
  taste.forward(first.values, TASTE_BIASES + <i32>defending * FEATURES);
  let top = -f32.MAX_VALUE;
  for (let move = 0; move < count; move++) {
    const cell = lists.entries[start + move];
    logits[move] =
      dot(addressOf(taste.values), featuresOf(cell), FEATURES) +
      values[nearness(cell, 0, defending)] +
      values[nearness(cell, 1, defending)];
    top = max(top, logits[move]);
  }

  const contending = top - <f32>CONTENDERS_WITHIN / <f32>RATING_SCALE;
  let total: f32 = 0;
  let bestOdds: f32 = 0;
  for (let move = 0; move < count; move++) {
    const cell = lists.entries[start + move];
    const secondLook = logits[move] > contending ? neighbours(cell, side, 0) : 0;
    odds[move] = Mathf.exp(max<f32>(-30, min<f32>(30, logits[move] + secondLook - top)));
    total += odds[move];
    if (cell === best) bestOdds = odds[move];
  }

  for (let move = 0; learning && move < count; move++) {
    const cell = lists.entries[start + move];
    const slope = SHARE * (odds[move] / total - <f32>(cell === best));
    if (abs(slope) < 1e-5) continue;
    slopes[nearness(cell, 0, defending)] += slope;
    slopes[nearness(cell, 1, defending)] += slope;
    addScaled(addressOf(taste.slopes), featuresOf(cell), slope, FEATURES);
    addScaled(featuresOf(cell) + featureSlopes, addressOf(taste.values), slope, FEATURES);
    if (logits[move] > contending) neighbours(cell, side, slope);
  }
  if (learning) taste.backward(first.values, first.slopes);
  return Mathf.log(total / bestOdds);
}
