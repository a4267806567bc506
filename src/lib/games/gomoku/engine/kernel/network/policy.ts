// How likely a strong player is to choose each move. The search tries likely moves first, and looks
// less deeply into the others.
import { CELL_MASK, RATING_SHIFT } from '../../shared/grid';
import {
  CHANNELS,
  CONTENDERS_WITHIN,
  FEATURES,
  NEURONS,
  TASTE_BIASES,
  TASTE_WEIGHTS,
  VALUE_BITS,
  WEIGHT_BITS,
} from '../../shared/network';
import { RATING_SCALE } from '../../shared/score';
import { addressOf, arrayAt } from '../arrays';
import * as board from '../board/board';
import { Cell, Side, stepOf } from '../board/grid';
import * as margins from '../search/margins';
import { entries, start } from '../search/moves';
import * as refutations from '../search/refutations';
import { recordOf } from './features';
import { neighbourWeights, offsetWeight } from './layout';
import { firstLayer } from './value';
import { layer, VIEW, weighFeatures, weighLine } from './vectors';
import { weightAddress, weights } from './weights';

/** From a product of a feature and a weight to a rating. */
const TO_RATING = VALUE_BITS + WEIGHT_BITS - ctz(RATING_SCALE);

/** What each feature of a cell is worth in this position, in the order of a record. */
const TASTE = memory.data(2 * FEATURES, 16);

/** The odds of a move that is rated so much below the best. */
const GAPS = 10 * RATING_SCALE;
const odds = arrayAt<f32>(memory.data(4 * GAPS));
for (let gap = 0; gap < GAPS; gap++) odds[gap] = Mathf.exp(-(<f32>gap) / <f32>RATING_SCALE);

/**
 * Rates the current list, and returns the rating that a certain move would have: a move's rating
 * less this is its log-probability.
 */
export function rateMoves(end: i32, side: Side, defending: bool): i32 {
  const first = start();
  if (end === first) return 0;
  const contending = rateByFeatures(end, side, defending) - CONTENDERS_WITHIN;
  const credits = refutations.start(side, defending);
  let best = i32.MIN_VALUE;
  for (let index = first; index < end; index++) {
    const cell = entries[index] & CELL_MASK;
    let rating = entries[index] >> RATING_SHIFT;
    if (rating > contending) rating += rateNeighbours(cell, side);
    rating += (refutations.credits[credits + cell] * margins.refutationWeight) >> 10;
    entries[index] = (rating << RATING_SHIFT) | cell;
    best = max(best, rating);
  }
  let sum: f32 = 0;
  for (let index = first; index < end; index++) {
    sum += odds[min(best - (entries[index] >> RATING_SHIFT), GAPS - 1)];
  }
  return best + <i32>(Mathf.log(sum) * <f32>RATING_SCALE);
}

/** The first look, at each move's own cell. Returns the best rating. */
function rateByFeatures(end: i32, side: Side, defending: bool): i32 {
  const neurons = firstLayer(side, defending);
  for (let whose = 0; whose < 2; whose++) {
    const from = weightAddress(TASTE_WEIGHTS + whose * CHANNELS * NEURONS);
    const biases = weightAddress(TASTE_BIASES + <i32>defending * FEATURES + whose * CHANNELS);
    layer(
      TASTE + <usize>(side ^ whose) * VIEW,
      CHANNELS,
      neurons,
      from,
      biases,
      VALUE_BITS,
      i16.MIN_VALUE,
    );
  }
  const last = board.moveAt(board.height);
  const previous = board.moveAt(board.height - 1);
  let best = i32.MIN_VALUE;
  for (let index = start(); index < end; index++) {
    const cell = entries[index] & CELL_MASK;
    const nearness =
      <i32>weights[offsetWeight(cell, last, 0, defending)] +
      <i32>weights[offsetWeight(cell, previous, 1, defending)];
    const rating = (weighFeatures(TASTE, recordOf[cell]) + (nearness << VALUE_BITS)) >> TO_RATING;
    entries[index] = (rating << RATING_SHIFT) | cell;
    best = max(best, rating);
  }
  return best;
}

/** The second look: a shape is worth more where the cells along it have prospects of their own. */
function rateNeighbours(cell: Cell, side: Side): i32 {
  const centre = addressOf(recordOf, cell);
  let sum = 0;
  for (let direction = 0; direction < 4; direction++) {
    const making = weightAddress(neighbourWeights(cell, side, 0, direction));
    const spoiling = weightAddress(neighbourWeights(cell, side, 1, direction));
    sum += inline.always(
      weighLine(making, spoiling, centre, 4 * stepOf(direction), <usize>side * VIEW),
    );
  }
  return sum >> TO_RATING;
}
