// The network in floats with its gradient, in AssemblyScript, on the kernel's own board.
import { addressOf, arrayAt } from '../../../../src/lib/games/gomoku/engine/kernel/arrays';
import * as board from '../../../../src/lib/games/gomoku/engine/kernel/board/board';
import { Cell, Side } from '../../../../src/lib/games/gomoku/engine/kernel/board/grid';
import { mustDefend } from '../../../../src/lib/games/gomoku/engine/kernel/board/threats';
import { firstBiases } from '../../../../src/lib/games/gomoku/engine/kernel/network/layout';
import {
  BLACK,
  NO_CELL,
  RENJU,
  ROLES,
  WHITE,
} from '../../../../src/lib/games/gomoku/engine/shared/grid';
import {
  FIRST_WEIGHTS,
  NEURONS,
  POOLS,
  SCORE_WEIGHTS,
  SECOND_BIASES,
  SECOND_WEIGHTS,
} from '../../../../src/lib/games/gomoku/engine/shared/network';
import { pool, unpool } from './features';
import { addScaled, dot, zero } from './floats';
import { Layer } from './layer';
import { mergeRows, slopeAt, step, valueAt } from './parameters';
import { policyLoss } from './policy';

export {
  clear as clearBoard,
  place,
  setStone,
  survey,
} from '../../../../src/lib/games/gomoku/engine/kernel/board/board';
export { values } from './parameters';

/** Of the last position studied. */
export let logit: f32 = 0;
export let surprise: f32 = 0;

const pools = arrayAt<f32>(memory.data(4 * POOLS, 16));
const poolSlopes = arrayAt<f32>(memory.data(4 * POOLS, 16));
/** By role: the empty board's pools, which are taken from every position's, and their gradient. */
const emptyPools = arrayAt<f32>(memory.data(4 * ROLES * POOLS, 16));
const emptySlopes = arrayAt<f32>(memory.data(4 * ROLES * POOLS, 16));
const first = new Layer(NEURONS, FIRST_WEIGHTS, true);
const second = new Layer(NEURONS, SECOND_WEIGHTS, true);

/** Runs the network on the board's position. When `learning`, it adds to the gradient. */
export function study(side: Side, winChance: f32, best: Cell, learning: bool): void {
  const defending = mustDefend(side);
  const role = board.roleOf(side) * POOLS;
  pool(pools, side);
  addScaled(addressOf(pools), addressOf(emptyPools, role), -1, POOLS);
  first.forward(pools, firstBiases(side, defending));
  second.forward(first.values, SECOND_BIASES);
  logit = dot(valueAt(SCORE_WEIGHTS), addressOf(second.values), NEURONS);
  surprise = best === NO_CELL ? 0 : policyLoss(first, side, defending, best, learning);
  if (!learning) return;

  const slope: f32 = 1 / (1 + Mathf.exp(-logit)) - winChance;
  addScaled(slopeAt(SCORE_WEIGHTS), addressOf(second.values), slope, NEURONS);
  addScaled(addressOf(second.slopes), valueAt(SCORE_WEIGHTS), slope, NEURONS);
  second.backward(first.values, first.slopes);
  zero(addressOf(poolSlopes), POOLS);
  first.backward(pools, poolSlopes);
  addScaled(addressOf(emptySlopes, role), addressOf(poolSlopes), -1, POOLS);
  unpool(poolSlopes);
}

function poolEmptyBoard(size: i32, role: i32): void {
  board.clear(size, min(role, RENJU));
  pool(arrayAt<f32>(addressOf(emptyPools, role * POOLS)), role > RENJU ? WHITE : BLACK);
}

/** To be called once the host has written `values`. Every position is on a board of this size. */
export function begin(size: i32): void {
  mergeRows();
  for (let role = 0; role < ROLES; role++) poolEmptyBoard(size, role);
}

/** Ends a batch. */
export function descend(size: i32, rate: f32): void {
  for (let role = 0; role < ROLES; role++) {
    poolEmptyBoard(size, role);
    unpool(arrayAt<f32>(addressOf(emptySlopes, role * POOLS)));
  }
  zero(addressOf(emptySlopes), ROLES * POOLS);
  step(rate);
  begin(size);
}
