// Two layers weigh the mover's pools against the opponent's, since what an attack is worth depends
// on who is faster.
import {
  FIRST_WEIGHTS,
  NEURONS,
  POOLS,
  SCORE_WEIGHTS,
  SECOND_BIASES,
  SECOND_WEIGHTS,
  VALUE_BITS,
  WEIGHT_BITS,
} from '../../shared/network';
import { MAX_ESTIMATE, SCORE_PER_LOGIT } from '../../shared/score';
import { Side } from '../board/grid';
import { mustDefend } from '../board/threats';
import { readPools } from './features';
import { firstBiases } from './layout';
import { layer, weighNeurons } from './vectors';
import { weightAddress } from './weights';

const INPUTS = memory.data(2 * POOLS, 16);
const FIRST = memory.data(2 * NEURONS, 16);
const SECOND = memory.data(2 * NEURONS, 16);

/** The address of the first layer's neurons, which the policy uses too. */
export function firstLayer(side: Side, defending: bool): usize {
  readPools(INPUTS, side);
  const biases = weightAddress(firstBiases(side, defending));
  layer(FIRST, NEURONS, INPUTS, weightAddress(FIRST_WEIGHTS), biases, WEIGHT_BITS, 0);
  return FIRST;
}

export function evaluate(side: Side): i32 {
  const first = firstLayer(side, mustDefend(side));
  const biases = weightAddress(SECOND_BIASES);
  layer(SECOND, NEURONS, first, weightAddress(SECOND_WEIGHTS), biases, WEIGHT_BITS, 0);
  const logit = weighNeurons(weightAddress(SCORE_WEIGHTS), SECOND) >> VALUE_BITS;
  return max(-MAX_ESTIMATE, min(MAX_ESTIMATE, (logit * SCORE_PER_LOGIT) >> WEIGHT_BITS));
}
